format: 1
# Word families, letter N. A few words stand under a root of another letter.

[families]
nabo: nabiça
nação: nacional, nacionalidade, nacionalismo, nacionalista, nacionalizar, nacionalização, internacional, internacionalização, multinacional, transnacional
nada
nadar: nado, nadador, nadadeira, natação
nádega
namoro: namorar, namorado, namorador, namoradeira, namorico, enamorar
Nápoles: napolitano
narciso: narcisismo, narcisista
nariz: narigudo, narigão, narina, nasal
narrar: narração, narrador, narrativa, narrativo
nascer: nascença, nascente, nascimento, renascer, renascimento, renascença, renascentista, recém-nascido, ?nato, ?natalidade
nata: desnatado, desnatar
Natal: natalino, natalense
natal: natalício, natalidade, neonatal, pré-natal, natividade
nato: inato, ?nativo
natureza: natural, naturalidade, naturalismo, naturalista, naturista, naturalizar, naturalização, sobrenatural
naufrágio: naufragar, náufrago
náusea: nauseante, nausear
navalha: navalhada
nave: espaçonave, aeronave, astronave, ?navegar
navegar: navegação, navegador, navegante, navegável
navio: naval, nau, ?náutico, ?navegar, ?navegação, ?navegador
nazismo: nazi, nazista, neonazista
necessário: necessidade, necessitar, desnecessário
necrose: necrosar
néctar
nectarina
negar: negação, negativa, negativo, negatividade, negacionista, inegável, renegar
negligência: negligenciar, negligente
negócio: negociar, negociação, negociador, negociante, negociata, renegociar, renegociação, agronegócio
negro: negritude, negrito, negreiro, negrume, enegrecer
Nepal: nepalês
nervo: nervoso, nervosismo, enervar, nervura
neto: bisneto, trineto, tataraneto
neurônio: neural, neuronal, ?neurologia
neuro: neurologia, neurológico, neurologista, neurociência, neurocientista, neurocirurgia, neurocirurgião, neurotransmissor
neurose: neurótico, neura
neutro: neutralidade, neutralizar, neutralização, ?nêutron
neve: nevar, nevasca, nevada, nevão
névoa: nevoeiro, enevoado, ?neblina, ?nebuloso
Nigéria: nigeriano
niilismo: niilista
ninfa: ninfeta
ninho: ninhada, aninhar
nítido: nitidez
nível: nivelar, nivelamento, desnível
nó: nódulo, nodoso
nobre: nobreza, enobrecer
nocaute: nocautear
noite: noitada, noturno, anoitecer, pernoitar, pernoite, meia-noite
noivo: noivado, noivar
nojo: nojento, nojeira, enojar
nômade: nomadismo
nome: nomear, nomeação, nomenclatura, nominal, sobrenome, prenome, codinome, renomear, denominar, ?renome, ?pronome, denominação
nora
nordeste: nordestino
norma: normativo, normatizar, ?normal
normal: normalidade, normalizar, normalização, anormal, anormalidade, paranormal
norte: nortista, nortenho, nortear, desnortear, ?nórdico, ?nordeste, ?noroeste
Noruega: norueguês
nostalgia: nostálgico
nota: anotar, anotação, notação, ?notar
notar: notável, ?notório
notório: notoriedade
notícia: noticiar, noticiário, noticioso
notificar: notificação
nove: nono, noventa, novecentos, dezenove, novena
novela: novelista, noveleiro, novelesco, telenovela
novelo: enovelar
novembro
novilho
novo: novato, novidade, inovar, inovação, inovador, renovar, renovação, renovador, renovável, ?noviço
noz: nogueira, quebra-nozes
nu: nudez, nudismo, nudista, seminu, desnudar
núcleo: nuclear
nulo: nulidade, anular, anulação
número: numerar, numeração, numeral, numerador, numérico, numeroso, numerologia, enumerar, inúmero
núpcias: nupcial
nutrir: nutrição, nutricional, nutricionista, nutriente, nutritivo, desnutrição, desnutrido
nuvem: nublado, nublar, anuviar, ?nebuloso, ?nebulosidade
