#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static const char *rows[] = {
#include "input.inc"
};
static const int size = sizeof rows / sizeof *rows;

static int risk(int x, int y) {
    return (rows[y % size][x % size] - '1' + x / size + y / size) % 9 + 1;
}

static int solve(int n) {
    static const int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
    int *dist = malloc(n * n * sizeof *dist);
    for (int i = 0; i < n * n; i++)
        dist[i] = i ? INT_MAX / 2 : 0;

    for (int changed = 1; changed;) {
        changed = 0;
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++)
                for (int d = 0; d < 3; d++) {
                    int nx = x + dx[d], ny = y + dy[d];
                    if (nx < 0 || ny < 0 || nx >= n || ny >= n)
                        continue;
                    int cost = dist[y * n + x] + risk(nx, ny);
                    if (cost < dist[ny * n + nx]) {
                        dist[ny * n + nx] = cost;
                        changed = 1;
                    }
                }
    }

    int answer = dist[n * n - 1];
    free(dist);
    return answer;
}

int main(void) {
    printf("%d\n", solve(size));
    printf("%d\n", solve(size * 5));
    return 0;
}
