format: 1
# Word families whose root starts with Z.

[families]
zabumba: zabumbeiro
zaga: zagueiro
zanga: zangar, zangado
zebra: zebrado
zebu: zebuíno
zelo: zelar, zeloso, zelador, zeladoria
zero: zerar
zigue-zague: ziguezaguear
zinco: zincado
zoar: zoeira, zoação, zoada
zodíaco: zodiacal
zombar: zombaria, zombeteiro
zona: zoneamento
zoológico: zoo, zoologia, zoólogo, zoologista, ?zootecnia
zootecnia: zootecnista, zootécnico
zumbir: zumbido, zum-zum

# Words with no relative, whatever they look like
zangão
zíper
zumbi
