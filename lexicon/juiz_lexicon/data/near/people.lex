format: 2
# Words that many use for these concepts, though they are not strictly the same.

[individuo]
# Characters and beings
+protagonista | near: herói, mocinho
+coadjuvante | near: figurante
+super-herói | near: herói
+vilão | near: bandido
+supervilão | near: vilão
+ciborgue | near: robô, androide
+clone | near: cópia, sósia
+marciano | near: extraterrestre
+santo | near: beato
+padroeiro | near: santo, protetor
+apóstolo | near: discípulo
+profeta | near: vidente, adivinho
+oráculo | near: vidente, adivinho, profeta
+arcanjo | near: anjo
+querubim | near: anjo, serafim, cupido
+serafim | near: anjo
+anticristo | near: diabo
+espírito | near: entidade
+orixá | near: santo, entidade
+mago | near: bruxo, mágico
+druida | near: mago
+ninfa | near: fada
+duende | near: gnomo, elfo, goblin
+gnomo | near: anão, elfo
+hobbit | near: anão
+gigante | near: titã
+monstro | near: criatura, aberração
+ogro | near: troll, orc, monstro
+orc | near: goblin
+poltergeist | near: fantasma
+bicho-papão | near: monstro
+dupla | near: par, casal
+mocinho | near: herói
+fantasma | near: espírito
+ser mitológico | near: ser fantástico
+leprechaun | near: duende
+banda | near: grupo musical, grupo
+Drácula | near: vampiro
+musa | near: inspiração
+personagem | near: papel
+gênio da lâmpada | near: gênio da garrafa

# Ages and kin
+homem | near: cara, sujeito
+pessoa | near: sujeito
+bebê | near: criança, criancinha
+recém-nascido | near: bebê
+menino | near: rapaz, criança
+adolescente | near: jovem, rapaz, garoto
+pré-adolescente | near: adolescente
+idoso | near: senhor, vovô, coroa
+senhor | near: cavalheiro, homem
+senhorita | near: moça, garota
+cavalheiro | near: lorde
+parente | near: família
+antepassado | near: antecessor
+descendente | near: herdeiro
+meio-irmão | near: irmão
+tataravô | near: trisavô
+tataraneto | near: trineto
+cunhado | near: concunhado
+patriarca | near: chefe de família
+marido | near: companheiro
+herdeiro | near: sucessor
+sucessor | near: substituto
+namorado | near: ficante, companheiro, amante
+ex-marido | near: ex, divorciado
+amante | near: caso
+paquera | near: ficante, pretendente
+alma gêmea | near: par perfeito
+casal | near: par
+solteirão | near: solteiro, encalhado
+divorciado | near: separado
+dama de honra | near: madrinha, florista
+amigo | near: colega, companheiro, aliado
+colega | near: companheiro
+companheiro | near: cúmplice
+inimigo | near: adversário, antagonista
+adversário | near: competidor, desafiante, antagonista
+aliado | near: parceiro
+desconhecido | near: anônimo, forasteiro
+sósia | near: dublê
+fulano | near: sujeito
+rapaz | near: jovem
+marmanjo | near: adulto
+concubina | near: amante
+noivo | near: namorado
+afilhado | near: protegido, apadrinhado
+filho | near: descendente

# Rulers and warriors
+líder | near: chefe, comandante, guia, cabeça, dirigente
+governante | near: líder, estadista
+rei | near: monarca, imperador
+imperador | near: monarca
+czar | near: imperador
+kaiser | near: imperador
+sultão | near: califa, xeique
+emir | near: xeique
+marajá | near: rajá
+lorde | near: nobre
+vassalo | near: súdito, servo
+burguês | near: capitalista
+servo | near: escravo, criado, serviçal, lacaio
+bobo da corte | near: bobo, palhaço, arlequim, coringa
+guerreiro | near: soldado, lutador
+cavaleiro | near: cavalheiro
+templário | near: cruzado, cavaleiro
+mosqueteiro | near: espadachim
+espadachim | near: esgrimista
+bárbaro | near: selvagem
+viking | near: nórdico
+kamikaze | near: piloto suicida
+mercenário | near: assassino de aluguel
+guerrilheiro | near: rebelde, revolucionário
+explorador | near: aventureiro
+navegador | near: marinheiro, descobridor, marujo
+conquistador | near: colonizador
+colonizador | near: colono
+pioneiro | near: desbravador
+revolucionário | near: rebelde, subversivo
+libertador | near: salvador, abolicionista
+paladino | near: cavaleiro
+descobridor | near: explorador, pioneiro
+bandeirante | near: explorador, pioneiro
+regente | near: governante
+gladiador | near: lutador
+escudeiro | near: pajem
+cacique | near: chefe

# Crime and the courts
+ladrão | near: bandido
+assaltante | near: ladrão, bandido
+batedor de carteira | near: ladrão, pivete
+pivete | near: moleque, menor infrator
+corsário | near: pirata
+cangaceiro | near: jagunço, bandoleiro
+capanga | near: pistoleiro
+serial killer | near: assassino, psicopata
+assassino de aluguel | near: matador
+golpista | near: impostor, trapaceiro, malandro, caloteiro
+vândalo | near: baderneiro
+infrator | near: criminoso, transgressor
+prisioneiro | near: condenado, refém, cativo
+fugitivo | near: procurado, desertor
+refém | near: sequestrado
+réu | near: suspeito, indiciado, culpado
+culpado | near: responsável
+traidor | near: infiel
+delator | near: denunciante, acusador, traidor
+justiceiro | near: vingador, vigilante
+psicopata | near: maníaco, louco
+guardião | near: guarda, defensor, vigia, tutor
+salvador | near: messias
+patrono | near: patrocinador, padrinho
+acusador | near: promotor, denunciante
+subversivo | near: rebelde
+renegado | near: traidor, desertor
+dissidente | near: opositor
+pacificador | near: mediador, conciliador, pacifista
+jagunço | near: capanga
+traficante | near: contrabandista
+terrorista | near: extremista
+invasor | near: usurpador
+testemunha | near: espectador
+impostor | near: mentiroso

# Social roles
+turista | near: viajante, visitante
+mochileiro | near: viajante
+peregrino | near: andarilho
+pedestre | near: passante
+nômade | near: andarilho, itinerante
+imigrante | near: migrante, emigrante, estrangeiro
+emigrante | near: migrante
+refugiado | near: exilado, asilado, imigrante
+exilado | near: expatriado, desterrado, banido
+nativo | near: indígena, natural, aborígene
+cidadão | near: habitante
+morador | near: ocupante
+senhorio | near: proprietário
+hóspede | near: convidado, visitante
+convidado | near: visitante
+anfitrião | near: dono da casa, hospedeiro
+penetra | near: intruso
+mendigo | near: morador de rua, indigente
+eremita | near: solitário, recluso, monge
+caipira | near: sertanejo, camponês, interiorano, caboclo
+homem das cavernas | near: homem primitivo
+cliente | near: usuário
+internauta | near: usuário
+assinante | near: inscrito
+paciente | near: doente
+doador | near: benfeitor
+filantropo | near: mecenas, altruísta
+patrocinador | near: apoiador, anunciante, benfeitor
+candidato | near: concorrente, pretendente, aspirante
+devedor | near: endividado
+credor | near: cobrador
+fiador | near: avalista
+remetente | near: emissor
+destinatário | near: receptor
+membro | near: sócio, participante
+sócio | near: parceiro, acionista
+campeão | near: vencedor
+perdedor | near: fracassado
+fundador | near: criador, idealizador
+mentor | near: mestre, orientador, conselheiro, tutor, guia
+discípulo | near: aprendiz, aluno, seguidor, estudante
+novato | near: aprendiz, amador, recruta
+calouro | near: novato
+veterano | near: experiente
+amador | near: leigo
+especialista | near: perito
+formando | near: graduando, formado
+aposentado | near: pensionista
+desempregado | near: desocupado
+espectador | near: plateia, público, observador, audiência
+telespectador | near: espectador
+fã | near: seguidor
+seguidor | near: inscrito, adepto, partidário
+apostador | near: jogador
+celebridade | near: ídolo, artista
+diva | near: musa, estrela
+milionário | near: rico
+bilionário | near: rico, milionário
+magnata | near: milionário, bilionário, empresário
+pobre | near: miserável, necessitado, carente, humilde
+ativista | near: manifestante
+patriota | near: nacionalista
+comunista | near: socialista
+socialista | near: esquerdista
+conservador | near: tradicionalista, direitista
+liberal | near: libertário, neoliberal
+esquerdista | near: progressista
+racista | near: preconceituoso
+machista | near: sexista, misógino
+simpatizante | near: partidário, adepto
+representante | near: porta-voz, procurador
+responsável | near: encarregado, tutor
+acompanhante | near: companhia
+substituto | near: reserva
+idealizador | near: criador
+proletário | near: operário, trabalhador
+conterrâneo | near: patrício
+inquilino | near: morador
+neandertal | near: homem das cavernas
+mecenas | near: patrocinador
+caloteiro | near: devedor
+competidor | near: participante
+estreante | near: novato
+conhecedor | near: especialista
+torcedor | near: fã
+marxista | near: comunista, socialista
+nazista | near: fascista
+reacionário | near: conservador
+dono | near: patrão
+folião | near: carnavalesco
+ídolo | near: ícone
+anarquista | near: libertário
+ouvinte | near: audiência

# Types of people
+gênio | near: sábio, crânio
+sábio | near: intelectual
+punk | near: roqueiro
+malandro | near: trapaceiro, espertalhão, vagabundo
+boêmio | near: farrista
+bêbado | near: alcoólatra
+viciado | near: dependente
+vegano | near: vegetariano
+guloso | near: esfomeado
+preguiçoso | near: folgado, vagabundo, indolente
+pão-duro | near: mesquinho
+covarde | near: frouxo, fraco
+valentão | near: encrenqueiro
+mulherengo | near: conquistador, galanteador
+tagarela | near: falador
+louco | near: lunático
+bobo | near: ingênuo, pateta, imbecil
+sonhador | near: idealista, visionário, romântico
+perfeccionista | near: detalhista
+poliglota | near: bilíngue
+surdo | near: surdo-mudo
+mudo | near: surdo-mudo, calado
+cadeirante | near: paraplégico
+paraplégico | near: paralítico, tetraplégico
+lésbica | near: homossexual
+tímido | near: introvertido, envergonhado
+curioso | near: intrometido
+egoísta | near: egocêntrico, individualista
+hipócrita | near: falso, fingido
+vaidoso | near: narcisista, convencido
+narcisista | near: egocêntrico
+esnobe | near: metido, arrogante
+rabugento | near: mal-humorado
+brincalhão | near: palhaço
+vagabundo | near: desocupado
+consumista | near: gastador
+fanático | near: extremista, fundamentalista
+cético | near: descrente, incrédulo
+oportunista | near: interesseiro
+masoquista | near: sadomasoquista
+metaleiro | near: roqueiro
+fundamentalista | near: extremista
+dorminhoco | near: sonolento
+ciumento | near: invejoso, possessivo
+mentiroso | near: falso
+moreno | near: bronzeado, pardo
+pessimista | near: derrotista

# Faiths and peoples
+devoto | near: religioso, crente, beato
+pentecostal | near: evangélico
+coroinha | near: sacristão
+judeu | near: israelense, judaico
+muçulmano | near: árabe
+ateu | near: agnóstico, descrente
+herege | near: infiel
+indígena | near: aborígene
+tupi | near: tupi-guarani, tupinambá
+guarani | near: tupi-guarani
+caboclo | near: mestiço, mameluco
+mestiço | near: pardo, miscigenado
+gaulês | near: celta
+carioca | near: fluminense
+paulistano | near: paulista
+inglês | near: britânico
+russo | near: soviético
+indiano | near: hindu
+mouro | near: árabe
+brasiliense | near: candango
+libanês | near: sírio-libanês
+espanhol | near: castelhano
+alemão | near: germânico

# Famous confusions
+Zeus | near: Júpiter
+Poseidon | near: Netuno
+Hades | near: Plutão
+Afrodite | near: Vênus
+Ares | near: Marte
+Hermes | near: Mercúrio
+Atena | near: Minerva
+Ártemis | near: Diana
+Dionísio | near: Baco
+Eros | near: Cupido
+Hera | near: Juno
+Hefesto | near: Vulcano
+Cronos | near: Saturno
+Link | near: Zelda
+Curupira | near: Caipora
+Iara | near: sereia
+Jesus Cristo | near: Deus
+Papai Noel | near: São Nicolau
+Pé-Grande | near: Yeti
+Nossa Senhora Aparecida | near: Nossa Senhora
+Shazam | near: Capitão Marvel
+Chaves | near: Chespirito
+Mr. Bean | near: Rowan Atkinson
