format: 1
# Word families, letter X. A few words stand under a root of another letter.

[families]
xadrez: enxadrista, xadrezista
xamã: xamanismo, xamânico
xará
xarope: xaropada
xenofobia: xenófobo
xeque: xeque-mate
xereta: xeretar
xerife
xerox: xerocar, xerocópia
xícara
xilofone: xilofonista
xingar: xingamento
