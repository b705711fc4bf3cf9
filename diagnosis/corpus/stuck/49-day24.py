import sys
G=[l[1:-1] for l in open(sys.argv[1]).read().split()[1:-1]]
H=len(G);W=len(G[0]);M=(1<<W)-1
L,R,U,D=([sum(1<<i for i,c in enumerate(r) if c==k) for r in G] for k in '<>^v')
print(H,W,[sum(bin(r).count('1') for r in B) for B in (L,R,U,D)])
def rot(b,k):
  k%=W
  return (b<<k|b>>W-k)&M
def f(t,a,b):
  S=[0]*H
  while not S[b[0]]>>b[1]&1:
    t+=1
    P=[0]+S+[0]
    S=[s|s<<1|s>>1|P[y]|P[y+2] for y,s in enumerate(S)]
    S[a[0]]|=1<<a[1]
    S=[s&M&~(rot(R[y],t)|rot(L[y],-t)|D[(y-t)%H]|U[(y+t)%H]) for y,s in enumerate(S)]
    if t%100==0:print(t,sum(bin(s).count('1') for s in S))
  #for s in S:print(format(s,'0%db'%W)[::-1])
  print(format(S[b[0]],'0%db'%W)[::-1])
  return t+1
A=0,0
Z=H-1,W-1
p=f(0,A,Z)
q=f(p,Z,A)
print('back',q)
print((p,f(q,A,Z)))
