format: 1
# Word families whose root starts with X.

[families]
xadrez: enxadrista, xadrezista, enxadrismo
xamã: xamanismo, xamânico
xampu: shampoo, champô
xarope: xaropada
xeique: xeque, sheik
xenofobia: xenófobo
xeque: xeque-mate
xereta: xeretar
xerox: xerocar, xerocópia
xícara: xicrinha
xilofone: xilofonista
xingar: xingamento

# Words with no relative, whatever they look like
xará
xerife
