format: 1
# Word families, letter U. A few words stand under a root of another letter.

[families]
Ucrânia: ucraniano
uivo: uivar
úlcera: ulcerar
último: ultimato, penúltimo, antepenúltimo
ultraje: ultrajar, ultrajante
ultrassom: ultrassonografia, ultrassônico
umbanda: umbandista
umbigo: umbilical
umbu: umbuzeiro
úmido: umidade, umedecer, umidificar, umidificador
unânime: unanimidade
ungir: unção
unha: unhada, unhar, unheiro
único: unicidade
unidade: unitário
uniforme: uniformizar, uniformidade
unir: união, unificar, unificação, reunificação, desunir, desunião, reunir, ?reunião, ?unidade
universidade: universitário
universo: universal, universalidade, multiverso
urânio
urbano: urbe, urbanismo, urbanista, urbanístico, urbanizar, urbanização, interurbano, suburbano
urgente: urgência, urgir
urina: urinar, urinário, urinol
urna
urologia: urologista
urso
urtiga: urticária, urticante
Uruguai: uruguaio
usina: usineiro, usinagem
uso: usar, usual, usuário, usabilidade, desuso, reúso
usufruir: usufruto
usurpar: usurpação, usurpador
útero: uterino
útil: utilidade, utilitário, utilizar, utilização, utilizador, utilizável, inútil, inutilidade, inutilizar, reutilizar, reutilização
utopia: utópico
uva: uva-passa
