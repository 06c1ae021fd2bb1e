format: 1
# Every section and field of format 1. Later releases must read this file as it is.

[animal]
zumbiloide, zumbilo | g: zumbiloa | is: inseto | also: gastronomia | only: animal | fam: zumbizal | tr: buzzloid; zumbón | hints: asa
~zumbiloide noturno | is: zumbiloide | not: artrópode
+cachorro, totozão

[lugar]
Tupilândia (reino) | is: país | in: América do Sul | geo: ZZ

[loanwords]
cheese, ?sonne
[foreign]
download
[slang]
florbante
[terms]
nuvem rasteira
[idioms]
bolo de nuvem
[names]
O Quintal Distante
[surnames]
Zumbilovski
[families]
casa: casaco, ?casar
[lookalikes]
pedra: pedreiro
[rulings]
Leão | accept: tigre | reject: leoa | allow: leonino | ban: juba
