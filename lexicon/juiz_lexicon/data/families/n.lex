format: 1
# Word families whose root starts with N.

[families]
nabo: nabiça
nação: binacional, nacional, nacionalidade, nacionalismo, nacionalista, nacionalizar, nacionalização, internacional, internacionalização, multinacional, transnacional, internacionalista
nadar: nado, nadador, nadadeira, natação
náilon: nylon
namoro: namorar, namorado, namorador, namoradeira, namorico, enamorar
Napoleão: napoleônico
Nápoles: napolitano
narciso: narcisismo, narcisista
nariz: narigudo, narigão, narina, nasal, narizinho
narrar: narração, narrador, narrativa, narrativo
nascer: nascença, nascente, nascimento, renascer, renascimento, renascença, renascentista, recém-nascido, nascido, ?nato, ?natalidade
nata: desnatado, desnatar
Natal: natalino, natalense, natalício, natalidade, neonatal, pré-natal, natividade, neonato
nato: inato, ?nativo
natureza: natural, naturalidade, naturalismo, naturalista, naturista, naturalizar, naturalização, sobrenatural
naufrágio: naufragar, náufrago
náusea: nauseante, nausear
navalha: navalhada
nave: espaçonave, aeronave, astronave, ?navegar
navegar: navegação, navegador, navegante, navegável
navio: naval, nau, ?náutico, ?navegar, ?navegação, ?navegador, ?nave, ?naufrágio
nazismo: nazi, nazista, neonazista
necessário: desnecessário, necessidade, necessitar
necrose: necrosar
néctar: ?nectarina
negar: negação, negativa, negativo, negatividade, negacionista, inegável, renegar
negligência: negligenciar, negligente
negócio: negociar, negociação, negociador, negociante, negociata, renegociar, renegociação, agronegócio
negro: negritude, negreiro, negrume, enegrecer, negrinho, negrão, ?negrito
neném: nenê
Nepal: nepalês
nervo: nervoso, nervosismo, enervar, nervura
neto: bisneto, trineto, tataraneto, netinho
neuro: neurologia, neurológico, neurologista, neurociência, neurocientista, neurocirurgia, neurocirurgião, neurotransmissor
neurônio: neural, neuronal, ?neurologia
neurose: neurótico, neura
neutro: neutralidade, neutralizar, neutralização, ?nêutron
neve: nevar, nevasca, nevada, nevão, nevado
névoa: nevoeiro, enevoado, ?neblina, ?nebuloso, ?neve
Níger: nigerino
Nigéria: nigeriano
niilismo: niilista
Nilo: nilótico
ninfa: ninfeta
ninho: aninhar, ninhada
níquel: niquelado, niquelar, caça-níquel
nítido: nitidez
nível: desnível, nivelar, nivelamento
nó: nodoso, ?nódulo
nobre: nobreza, enobrecer
nocaute: nocautear
noite: anoitecer, noitada, noturno, pernoitar, pernoite, meia-noite
noivo: noivado, noivar
nojo: nojento, nojeira, enojar
nômade: nomadismo, nómada
nome: nomear, nomeação, nomenclatura, nominal, sobrenome, prenome, codinome, renomear, denominar, denominação, ?renome, ?pronome
nordeste: nordestino
norma: normativo, normatizar, ?normal
normal: anormal, anormalidade, normalidade, normalizar, normalização, paranormal
norte: nortista, nortenho, nortear, desnortear, ?nórdico, ?nordeste, ?noroeste
Noruega: norueguês
nostalgia: nostálgico
nota: anotar, anotação, notação, notinha, ?notar
notar: notável, ?notório
notário: notarial, notariado
notícia: noticiar, noticiário, noticioso
notificar: notificação
notório: notoriedade
nove: nono, noventa, novecentos, dezenove, novena
novela: novelista, noveleiro, novelesco, telenovela
novelo: enovelar
novo: novato, novidade, inovar, inovação, inovador, renovar, renovação, renovador, renovável, ?noviço
noz: nogueira, quebra-nozes
nu: nudez, nudismo, nudista, seminu, desnudar
núcleo: nuclear
nulo: anular, anulação, nulidade
número: enumerar, numerar, numeração, numeral, numerador, numérico, numeroso, numerologia, inúmero
núpcias: nupcial
nutrir: desnutrição, desnutrido, nutrição, nutricional, nutricionista, nutriente, nutritivo
nuvem: nublado, nublar, anuviar, ?nebuloso, ?nebulosidade

# Words with no relative, whatever they look like
nada
nádega
narguilé
necrotério
Nero
ninfeia
Noé
nora
notebook
novembro
novilho
nútria
