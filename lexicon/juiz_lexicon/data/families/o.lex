format: 1
# Word families, letter O. A few words stand under a root of another letter.

[families]
obedecer: obediência, obediente, desobedecer, desobediência, desobediente
obeso: obesidade
óbito: obituário
objeção: objetar
objetivo: objetivar, objetividade
objeto
oboé: oboísta
obra: obreiro, obra-prima
obrigar: obrigação, obrigatório, obrigatoriedade, obrigado
obsceno: obscenidade
obscuro: obscurecer, obscuridade, obscurantismo
observar: observação, observador, observatório, observância
obsessão: obsessivo
obsoleto: obsolescência
obstetra: obstetrícia, obstétrico
obstinar: obstinação
obstruir: obstrução, desobstruir
obter: obtenção
obturar: obturação, obturador
óbvio: obviedade
oca
oco
ocasião: ocasional, ocasionar
oceano: oceânico, oceanografia, oceanógrafo, oceanário, Oceania
ocidente: ocidental
ócio: ocioso, ociosidade
ocorrer: ocorrência
octógono: octogonal
óculos: oculista, ocular, ?binóculo, ?monóculo
oculto: ocultar, ocultação, ocultismo
ocupar: ocupação, ocupacional, ocupante, desocupar
ódio: odiar, odioso
odontologia: odonto, odontológico, odontologista, odontólogo
odor: inodoro, desodorante, desodorizante
oeste: faroeste, noroeste, sudoeste
ofegar: ofegante
ofensa: ofender, ofensivo, ofensiva, inofensivo
oferecer: oferecimento, oferenda, oferta, ofertar
oficial: oficializar, oficialização, extraoficial
ofício: ?oficina
oftalmologia: oftalmologista, oftalmológico, oftalmo
oito: oitavo, oitenta, oitocentos, dezoito
olaria: oleiro
óleo: oleoso, oleosidade, oleoduto, oleaginoso
olfato: olfativo
olho: olhar, olhada, olhadela, olheiro, olheira, olhudo, ocular, caolho, zarolho, tapa-olho, ?oculista, ?óculos
olimpíada: olímpico, paralímpico, paraolímpico, paralimpíada, paraolimpíada, ?Olimpo
oliva: oliveira, olival
ombro: ombreira, ombrear
omelete: omeleteira
omitir: omissão, omisso
onça
oncologia: oncologista, oncológico
onda: ondular, ondulação, ondulado, ondear, micro-ondas
ônibus: micro-ônibus
ônus: onerar, oneroso
opaco: opacidade
opção: optar, opcional, optativo
ópera: opereta
operar: operação, operacional, operador, operante, operativo, operatório, inoperante, ?operário
operário: operariado
opinião: opinar, opinativo
opor: oposição, oposicionista, opositor, oposto, oponente
oportuno: oportunidade, oportunismo, oportunista, inoportuno
oprimir: opressão, opressivo, opressor
ótica: óptica, ótico, óptico
opulento: opulência
oral: oralidade
orar: oração, oratório
orador: oratória
órbita: orbital, orbitar
orca
orçar: orçamento, orçamental, orçamentário
ordem: ordeiro, ordenar, ordenação, ordenamento, ordenança, ordinal, desordem, desordeiro
ordenha: ordenhar, ordenhador, ordenhadeira
ordinário: extraordinário
orelha: orelhão, orelhudo, orelhada
órfão: orfanato, orfandade
organizar: organização, organizacional, organizador, desorganizar, reorganizar, reorganização
órgão: organismo, orgânico, inorgânico, organista
orgulho: orgulhar, orgulhoso
orientar: orientação, orientador, desorientar
oriente: oriental
origem: original, originalidade, originar, originário
ornamento: ornar, ornamentar, ornamentação, ornamental
orquestra: orquestrar, orquestral
orquídea: orquidário
ortodoxo: ortodoxia
ortografia: ortográfico
ortopedia: ortopedista, ortopédico
orvalho: orvalhar
oscilar: oscilação, oscilante
osso: ossada, ósseo, ossudo, ossatura, desossar, ossobuco
ostentar: ostentação, ostensivo
ostra: ostreicultura
ótimo: otimizar, otimização, ?otimismo
otimismo: otimista
ouriço: ouriçar
ourives: ourivesaria
ouro: dourado, dourar, áureo, ?ourives
ousar: ousadia
outono: outonal
outorga: outorgar
ouvir: ouvido, ouvinte, ouvidor, ouvidoria
ovação: ovacionar
ovelha: ovino, ovelheiro
ovo: ova, oval, ovalado, ovíparo, desova, desovar, ?óvulo, ?ovário
óvulo: ovular, ovulação, ovário
óxido: oxidar, oxidação, oxidante, oxidativo, inoxidável, antioxidante, monóxido, dióxido, peróxido, hidróxido
oxigênio: oxigenar, oxigenação
