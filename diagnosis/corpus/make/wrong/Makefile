CFLAGS = -O2 -Wall

run: day15
	./day15

day15: day15.c input.inc
	$(CC) $(CFLAGS) -o $@ day15.c

input.inc: input.txt
	sed 's/.*/"&",/' $< > $@

clean:
	rm -f day15 input.inc

.PHONY: run clean
