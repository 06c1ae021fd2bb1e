format: 1
# Word families whose root starts with U.

[families]
Ucrânia: ucraniano
uísque: whisky, uisqueria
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
unir: desunião, união, unificar, unificação, reunificação, desunir, reunir, unido, ?reunião, ?unidade
universidade: universitário
universo: universal, universalidade, multiverso
Urano: uraniano, ?urânio
urbano: urbe, urbanismo, urbanista, urbanístico, urbanizar, urbanização, interurbano, suburbano
urgente: urgência, urgir
urina: urinar, urinário, urinol
urologia: urologista
urso: ursa, ursinho, ursão, ursino
urtiga: urticária, urticante
urubu: urubuzar, urubuzada
Uruguai: uruguaio
usina: usineiro, usinagem
uso: desuso, usar, usual, usuário, usabilidade, reúso
usufruir: usufruto
usurpar: usurpação, usurpador
útero: uterino
útil: utilidade, utilitário, utilizar, utilização, utilizador, utilizável, inútil, inutilidade, inutilizar, reutilizar, reutilização
utopia: utópico
uva: uva-passa

# Words with no relative, whatever they look like
unicórnio
urna
