format: 1
# Word families whose root starts with O.

[families]
obedecer: desobedecer, desobediência, desobediente, obediência, obediente
obeso: obesidade
óbito: obituário
objeção: objetar
objetivo: objetivar, objetividade
oboé: oboísta
obra: obreiro, obra-prima
obrigar: obrigação, obrigatório, obrigatoriedade, obrigado
obsceno: obscenidade
obscuro: obscurecer, obscuridade, obscurantismo
observar: observação, observador, observatório, observância
obsessão: obsessivo
obsoleto: obsolescência
obstetra: obstetrícia, obstétrico, obstetriz
obstinar: obstinação
obstruir: obstrução, desobstruir
obter: obtenção
obturar: obturação, obturador
óbvio: obviedade
ocasião: ocasional, ocasionar
oceano: oceânico, oceanografia, oceanógrafo, oceanário, Oceania, oceanólogo
ocidente: ocidental
ócio: ocioso, ociosidade
ocorrer: ocorrência
octógono: octogonal
óculos: oculista, ocular, ?binóculo, ?monóculo
oculto: ocultar, ocultação, ocultismo
ocupar: desocupar, desocupação, ocupação, ocupacional, ocupante
ódio: odiar, odioso
odontologia: odonto, odontológico, odontologista, odontólogo
odor: desodorante, desodorizante, inodoro
oeste: faroeste, noroeste, sudoeste
ofegar: ofegante
ofensa: ofender, ofensivo, ofensiva, inofensivo
oferecer: oferecimento, oferenda, oferta, ofertar
oficial: oficializar, oficialização, extraoficial
ofício: ?oficina
oftalmologia: oftalmologista, oftalmológico, oftalmo
ogro: ogra, ogre
oito: oitavo, oitenta, oitocentos, dezoito
olaria: oleiro
óleo: oleoso, oleosidade, oleoduto, oleaginoso
olfato: olfativo
olho: olhar, olhada, olhadela, olheiro, olheira, olhudo, ocular, tapa-olho, ?caolho, ?zarolho, ?oculista, ?óculos
olimpíada: olímpico, paralímpico, paraolímpico, paralimpíada, paraolimpíada, ?Olimpo
Olimpo: olímpico, olimpiano
oliva: oliveira, olival
ombro: ombreira, ombrear
omelete: omeleteira, omeleta
omitir: omissão, omisso
onça: oncinha
oncologia: oncologista, oncológico
onda: ondular, ondulação, ondulado, ondear, micro-ondas, ondinha, microondas
ônibus: micro-ônibus
ontem: anteontem
ônus: onerar, oneroso
opaco: opacidade
opção: optar, opcional, optativo
ópera: opereta, operístico
operar: operação, operacional, operador, operante, operativo, operatório, inoperante, ?operário
operário: operariado
opinião: opinar, opinativo
opor: oposição, oposicionista, opositor, oposto, oponente
oportuno: oportunidade, oportunismo, oportunista, inoportuno
oprimir: opressão, opressivo, opressor
opulento: opulência
oráculo: oracular
orador: oratória
oral: oralidade
orar: oração, oratório
órbita: orbital, orbitar
orçar: orçamento, orçamental, orçamentário
ordem: desordem, desordeiro, ordeiro, ordenar, ordenação, ordenamento, ordenança, ordinal
ordenha: ordenhar, ordenhador, ordenhadeira
ordinário: extraordinário
orégano: orégão
orelha: orelhão, orelhudo, orelhada
órfão: orfanato, orfandade
organizar: desorganização, organização, organizacional, organizador, desorganizar, reorganizar, reorganização
órgão: organismo, orgânico, inorgânico, organista
orgulho: orgulhar, orgulhoso
orientar: desorientação, orientação, orientador, desorientar
oriente: oriental
origami: origamista
origem: original, originalidade, originar, originário
ornamento: ornar, ornamentar, ornamentação, ornamental
orquestra: orquestrar, orquestral
orquídea: orquidário
ortodoxo: ortodoxia
ortografia: ortográfico
ortopedia: ortopedista, ortopédico
orvalho: orvalhar
Oscar: oscarizado
oscilar: oscilação, oscilante
osso: desossar, ossada, ósseo, ossudo, ossatura, ossobuco
ostentar: ostentação, ostensivo
ostra: ostreicultura
ótica: óptica, ótico, óptico
otimismo: otimista
ótimo: otimizar, otimização, ?otimismo
ouriço: ouriçar
ourives: ourivesaria
ouro: dourar, dourado, douradura, áureo, aurífero, ?ourives
ousar: ousadia
outono: outonal
outorga: outorgar
ouvir: ouvido, ouvinte, ouvidor, ouvidoria
ovação: ovacionar
oval: ovalado
ovelha: ovino, ovelheiro, ovelhinha, ovinocultura
ovo: desova, desovar, ova, ovíparo, ovinho, ?oval, ?ovalado, ?óvulo, ?ovário
óvulo: ovular, ovulação, ovário
oxidar: antioxidante
óxido: dióxido, oxidar, oxidação, oxidante, oxidativo, inoxidável, antioxidante, monóxido, peróxido, hidróxido
oxigênio: oxigenar, oxigenação

# Words with no relative, whatever they look like
oásis
obelisco
objeto
oca
oco
orca
orixá
outdoor
