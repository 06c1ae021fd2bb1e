format: 1
# Word families, letter Z. A few words stand under a root of another letter.

[families]
zabumba: zabumbeiro
zaga: zagueiro
zanga: zangar, zangado
zangão
zebra: zebrado
zebu: zebuíno
zelo: zelar, zeloso, zelador, zeladoria
zero: zerar
zigue-zague: ziguezaguear
zinco: zincado
zíper
zoar: zoeira, zoação, zoada
zodíaco: zodiacal
zombar: zombaria, zombeteiro
zona: zoneamento
zoológico: zoo, zoologia, zoólogo, ?zootecnia
zumbi
zumbir: zumbido, zum-zum
