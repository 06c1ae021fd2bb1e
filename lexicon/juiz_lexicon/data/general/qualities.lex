format: 2
# Qualities of people and things, as nouns and as adjectives

[geral]
# Qualities of people, as nouns
elegância | tr: elegance; elegancia | near: charme, classe, estilo, requinte
glamour | near: charme, luxo, elegância
sofisticação, requinte | tr: sophistication | near: elegância, luxo
feiura | tr: ugliness; fealdad
magreza | tr: thinness; delgadez
fofura | tr: cuteness | near: graça, meiguice
sensualidade | tr: sensuality; sensualidad | near: sedução, charme
delicadeza | tr: delicacy | near: gentileza, suavidade, fragilidade
sensibilidade | tr: sensitivity; sensibilidad | near: empatia, delicadeza
simplicidade | tr: simplicity; sencillez | near: humildade, facilidade
ingenuidade | tr: naivety; ingenuidad | near: inocência
pureza | tr: purity | near: inocência, limpeza
malícia | tr: malice; malicia | near: maldade, esperteza
malandragem | near: esperteza, jeitinho, trapaça
safadeza, sem-vergonhice | near: malandragem, sacanagem
desonestidade | tr: dishonesty | near: falsidade, mentira, corrupção
ingratidão | tr: ingratitude; ingratitud
irresponsabilidade | tr: irresponsibility; irresponsabilidad | near: imprudência, descuido
imprudência | tr: recklessness; imprudencia | near: descuido, irresponsabilidade
negligência, desleixo | tr: negligence; negligencia | near: descuido, descaso
prudência, precaução | tr: caution; prudencia | near: cautela, cuidado, sensatez
tolerância | tr: tolerance; tolerancia | near: paciência, respeito, aceitação
intolerância | tr: intolerance; intolerancia | near: preconceito, impaciência
obediência | tr: obedience; obediencia | near: disciplina, submissão
desobediência | tr: disobedience; desobediencia | near: rebeldia, indisciplina
rebeldia | tr: rebelliousness; rebeldía | near: desobediência, revolta
agressividade | tr: aggressiveness; agresividad | near: violência, hostilidade
brutalidade | tr: brutality; brutalidad | near: violência, crueldade, grosseria
frieza | tr: coldness; frialdad | near: indiferença, sangue-frio
seriedade | tr: seriousness; seriedad | near: responsabilidade
discrição | tr: discretion; discreción | near: sigilo, reserva
hospitalidade | tr: hospitality; hospitalidad | near: acolhimento
altruísmo | tr: altruism | near: generosidade, solidariedade, caridade
heroísmo | tr: heroism | near: coragem, bravura
resiliência | tr: resilience; resiliencia | near: resistência, superação, persistência
autoconfiança | tr: self-confidence | near: confiança, autoestima, segurança
autocontrole | tr: self-control; autocontrol | near: disciplina, calma
espontaneidade | tr: spontaneity | near: naturalidade
originalidade | tr: originality; originalidad | near: criatividade, autenticidade
autenticidade | tr: authenticity | near: originalidade, sinceridade
genialidade | tr: genius | near: inteligência, talento
lucidez | tr: lucidity | near: clareza, sanidade, consciência
sanidade | tr: sanity; cordura | near: lucidez, juízo
eficiência, eficácia | tr: efficiency; eficiencia | near: competência, produtividade
incompetência | tr: incompetence | near: incapacidade
profissionalismo | tr: professionalism | near: competência
credibilidade | tr: credibility | near: confiança, reputação
imparcialidade, neutralidade | tr: impartiality | near: justiça
fanatismo | tr: fanaticism | near: obsessão, idolatria
cinismo | tr: cynicism | near: hipocrisia, cara de pau
ceticismo | tr: skepticism | near: descrença, dúvida
narcisismo | tr: narcissism | near: vaidade, egocentrismo, egoísmo
ostentação | tr: ostentation | near: luxo, exibicionismo
frescura | near: manha, mimimi, frescor
chatice | near: tédio, chateação
imaturidade, infantilidade | tr: immaturity | near: criancice
agilidade | tr: agility; agilidad | near: rapidez, destreza
flexibilidade | tr: flexibility; flexibilidad | near: elasticidade
fraqueza | tr: weakness; debilidad | near: fragilidade, cansaço, ponto fraco
vitalidade, vigor | tr: vitality | near: energia, disposição, força
pontaria | tr: aim; puntería | near: mira, precisão
coordenação motora | near: coordenação
# Qualities of things, as nouns
lentidão | tr: slowness; lentitud | near: demora, lerdeza
leveza | tr: lightness; ligereza | near: suavidade
dureza | tr: hardness | near: rigidez, firmeza
maciez | tr: softness; suavidad | near: suavidade
suavidade | tr: smoothness; suavidad | near: maciez, delicadeza, leveza
firmeza | tr: firmness | near: segurança, determinação, estabilidade
fragilidade | tr: fragility; fragilidad | near: fraqueza, delicadeza
elasticidade | tr: elasticity | near: flexibilidade
estabilidade | tr: stability; estabilidad | near: equilíbrio, segurança
desequilíbrio | tr: imbalance | near: instabilidade
precisão, exatidão | tr: precision; precisión | near: pontaria, rigor
clareza, nitidez | tr: clarity; claridad | near: transparência, claridade
transparência | tr: transparency; transparencia | near: clareza, honestidade
intensidade | tr: intensity; intensidad | near: força
grandeza | tr: greatness | near: tamanho, grandiosidade
imensidão, vastidão | tr: immensity; inmensidad | near: infinito, grandeza
complexidade | tr: complexity; complejidad | near: dificuldade, complicação
raridade | tr: rarity; rareza | near: relíquia
proximidade | tr: proximity; cercanía | near: vizinhança, intimidade
modernidade | tr: modernity; modernidad | near: atualidade
normalidade | tr: normality; normalidad | near: rotina
acidez | tr: acidity | near: azedume, azia
frescor | tr: freshness; frescura
# Adjectives of people
adorável | tr: adorable | near: fofo, encantador, amável
admirável | tr: admirable | near: notável, impressionante
genial | tr: brilliant | near: brilhante, inteligente, incrível
heroico | g: heroica | tr: heroic | near: corajoso
nobre | tr: noble | near: digno, aristocrata, generoso
digno | g: digna | tr: worthy | near: honrado, merecedor, decente
decente | tr: decent | near: honesto, digno
respeitoso | g: respeitosa | tr: respectful | near: educado
tolerante | tr: tolerant | near: paciente, compreensivo
intolerante | tr: intolerant | near: preconceituoso
preconceituoso | g: preconceituosa | tr: prejudiced | near: racista, intolerante
ingrato | g: ingrata | tr: ungrateful | near: mal-agradecido
insensível | tr: insensitive | near: frio, indiferente
cínico | g: cínica | tr: cynical | near: debochado, hipócrita, cara de pau
debochado | g: debochada | near: irônico, sarcástico, cínico
malicioso | g: maliciosa | tr: malicious | near: maldoso, safado
traiçoeiro | g: traiçoeira | tr: treacherous | near: traidor, falso
insuportável, intolerável | tr: unbearable; insoportable | near: chato, irritante
inconveniente | tr: inconvenient | near: inoportuno, chato, sem noção
imprudente | tr: reckless | near: irresponsável, descuidado
inconsequente | near: irresponsável, imprudente
desobediente | tr: disobedient | near: rebelde, teimoso
submisso | g: submissa | tr: submissive | near: obediente, passivo
hostil | tr: hostile | near: agressivo
brutal | tr: brutal | near: violento, cruel, bruto
implacável | tr: relentless | near: impiedoso, cruel
excêntrico | g: excêntrica | tr: eccentric | near: esquisito, extravagante
extravagante | tr: extravagant | near: excêntrico, chamativo, exagerado
sofisticado, refinado, requintado | g: sofisticada, refinada, requintada | tr: sophisticated | near: chique, elegante
vulgar | tr: vulgar | near: grosseiro, comum, obsceno
fútil | tr: ; frívolo | near: superficial, vazio
medíocre | tr: mediocre | near: mediano, ruim
patético | g: patética | tr: pathetic | near: ridículo
racional | tr: rational | near: lógico, sensato
irracional | tr: irrational | near: absurdo, ilógico
consciente | tr: conscious | near: ciente, lúcido, acordado
inconsciente | tr: unconscious | near: desmaiado, desacordado, subconsciente
lúcido | g: lúcida | tr: lucid | near: consciente, são
imparcial | tr: impartial | near: neutro, justo
obcecado | g: obcecada | tr: obsessed; obsesionado | near: fanático, viciado, obsessivo
paranoico | g: paranoica | tr: paranoid | near: neurótico, desconfiado
histérico | g: histérica | tr: hysterical | near: descontrolado, nervoso
indignado, revoltado | g: indignada, revoltada | tr: outraged | near: bravo, furioso
ofendido | g: ofendida | tr: offended | near: magoado, chateado
humilhado | g: humilhada | tr: humiliated | near: envergonhado
chocado | g: chocada | tr: shocked | near: surpreso, espantado, perplexo
perplexo | g: perplexa | tr: perplexed | near: confuso, surpreso, chocado
impressionado | g: impressionada | tr: impressed | near: surpreso, admirado
fascinado, deslumbrado | g: fascinada, deslumbrada | tr: fascinated | near: encantado
inspirado | g: inspirada | tr: inspired | near: criativo, motivado
motivado | g: motivada | tr: motivated | near: animado, inspirado
interessado | g: interessada | tr: interested | near: curioso
pensativo | g: pensativa | tr: thoughtful | near: reflexivo, distraído
esperançoso | g: esperançosa | tr: hopeful | near: otimista
nostálgico, saudoso | g: nostálgica, saudosa | tr: nostalgic | near: melancólico
melancólico | g: melancólica | tr: melancholic | near: triste, deprimido
insatisfeito, descontente | g: insatisfeita | tr: dissatisfied | near: frustrado, infeliz
aflito, angustiado | g: aflita, angustiada | tr: distressed | near: ansioso, preocupado, nervoso
traumatizado | g: traumatizada | tr: traumatized | near: abalado
iludido | g: iludida | near: enganado, ingênuo
acostumado, habituado | g: acostumada, habituada | tr: accustomed
abandonado | g: abandonada | tr: abandoned | near: largado, sozinho, esquecido
isolado | g: isolada | tr: isolated; aislado | near: sozinho, afastado
ausente | tr: absent | near: faltoso, distante
vulnerável | tr: vulnerable | near: frágil, indefeso
indefeso | g: indefesa | tr: defenseless; indefenso | near: vulnerável, desprotegido
inofensivo | g: inofensiva | tr: harmless | near: manso
invencível, imbatível | tr: invincible | near: invicto, indestrutível
invicto | g: invicta | tr: undefeated | near: invencível
fracassado | g: fracassada | near: perdedor, derrotado
bem-sucedido | g: bem-sucedida | tr: successful; exitoso | near: rico, vitorioso
influente | tr: influential | near: poderoso, importante
popular | tr: popular | near: famoso, conhecido, comum
inexperiente | tr: inexperienced | near: novato, iniciante
versátil | tr: versatile | near: flexível, polivalente
ágil | tr: agile | near: rápido, ligeiro
robusto | g: robusta | tr: robust | near: forte, resistente
incansável | tr: tireless | near: persistente
produtivo | g: produtiva | tr: productive | near: eficiente, fértil
fluente | tr: fluent
rouco | g: rouca | tr: hoarse; ronco | near: afônico
fanho, fanhoso | g: fanha, fanhosa
vesgo, estrábico | g: vesga, estrábica | tr: cross-eyed; bizco | near: zarolho, caolho
manco, coxo | g: manca | tr: lame; cojo
dentuço | g: dentuça | tr: buck-toothed
narigudo | g: nariguda | tr: big-nosed
orelhudo | tr: big-eared
bigodudo | g: bigoduda
sardento | g: sardenta | tr: freckled; pecoso
enrugado | g: enrugada | tr: wrinkled; arrugado | near: amassado
despenteado, descabelado | g: despenteada, descabelada | tr: disheveled; despeinado
tatuado | g: tatuada | tr: tattooed
mascarado | g: mascarada | tr: masked; enmascarado | near: disfarçado
disfarçado | g: disfarçada | tr: disguised; disfrazado | near: camuflado, fantasiado, mascarado
ofegante | tr: panting | near: sem fôlego, cansado
desafinado | g: desafinada | tr: out of tune
alérgico | g: alérgica | tr: allergic
imune | tr: immune; inmune | near: protegido, resistente
desidratado | g: desidratada | tr: dehydrated | near: seco
inchado | g: inchada | tr: swollen; hinchado
dolorido | g: dolorida | tr: sore | near: doloroso, machucado
arrepiado | g: arrepiada
paralisado | g: paralisada | tr: paralyzed | near: parado, imóvel
endividado | g: endividada | tr: indebted | near: falido
armado | g: armada | tr: armed
ileso | g: ilesa | tr: unharmed | near: intacto, são e salvo
abençoado, bendito | g: abençoada, bendita | tr: blessed | near: sortudo, sagrado
adotivo, adotado | g: adotiva, adotada | tr: adopted
sentado | g: sentada | tr: seated
deitado | g: deitada | tr: lying down; acostado
ajoelhado, ~de joelhos | g: ajoelhada | tr: kneeling
agachado, de cócoras | g: agachada | tr: crouching | near: abaixado
em pé, de pé | tr: standing | near: levantado
de cabeça para baixo, de ponta-cabeça | tr: upside down | near: invertido
# Adjectives of things
visível | tr: visible | near: aparente, evidente
nítido | g: nítida | tr: sharp | near: claro, visível
embaçado | g: embaçada | tr: blurry | near: borrado, desfocado, turvo
turvo | g: turva | tr: murky; turbio | near: embaçado, sujo
luminoso, iluminado | g: luminosa, iluminada | tr: luminous | near: claro, brilhante
fluorescente | tr: fluorescent | near: fosforescente, neon
desbotado | g: desbotada | tr: faded | near: pálido
incolor | tr: colorless | near: transparente
metálico | g: metálica | tr: metallic
quadriculado | g: quadriculada | tr: checkered | near: xadrez
florido | g: florida | tr: flowery | near: estampado
triangular | tr: triangular
retangular | tr: rectangular | near: quadrado
curvo, curvado | g: curvada | tr: curved | near: torto, arredondado
ondulado | g: ondulada | tr: wavy | near: cacheado
inclinado | g: inclinada | tr: tilted | near: torto
íngreme | tr: steep; empinado | near: inclinado
plano (liso) | g: plana | tr: flat; llano | near: liso, reto, achatado
paralelo | g: paralela | tr: parallel
simétrico | g: simétrica | tr: symmetrical
invertido | g: invertida | tr: inverted | near: contrário, ao contrário
avesso | g: avessa | tr: inside out; revés | near: contrário, oposto
denso | g: densa | tr: dense | near: espesso, grosso, compacto
compacto | g: compacta | tr: compact | near: denso, pequeno
maciço | g: maciça | tr: solid; macizo | near: sólido, compacto
espaçoso | g: espaçosa | tr: spacious | near: amplo, grande, largo
superficial | tr: superficial | near: raso, fútil
subterrâneo | g: subterrânea | tr: underground; subterráneo | near: subsolo
submerso | g: submersa | tr: submerged | near: afundado
flutuante | tr: floating
terrestre | tr: terrestrial
solar | tr: solar
lunar | tr: lunar
celestial, celeste | tr: heavenly | near: divino
infernal | tr: infernal | near: diabólico
diabólico, demoníaco, satânico | g: diabólica, demoníaca, satânica | tr: diabolical | near: maligno, infernal
sobrenatural, paranormal | tr: supernatural | near: místico, fantasmagórico
místico | tr: mystical | near: espiritual, mágico
espiritual | tr: spiritual | near: religioso, místico
macabro | g: macabra | tr: macabre | near: sinistro, sombrio, assustador
monstruoso | g: monstruosa | tr: monstrous | near: horrível, enorme
sangrento | g: sangrenta | tr: bloody; sangriento | near: violento
trágico | g: trágica | tr: tragic | near: triste, dramático
épico | g: épica | tr: epic | near: grandioso, lendário
grandioso, majestoso, imponente | g: grandiosa, majestosa | tr: grand | near: magnífico, enorme
histórico | g: histórica | tr: historic | near: antigo, memorável
pré-histórico | g: pré-histórica | tr: prehistoric | near: primitivo, antigo
medieval | tr: medieval | near: antigo
primitivo | g: primitiva | tr: primitive | near: rudimentar, pré-histórico
rústico | g: rústica | tr: rustic | near: simples, rural
retrô, vintage | near: antigo, clássico
ultrapassado, obsoleto, antiquado | g: ultrapassada, obsoleta, antiquada | tr: outdated | near: velho, antigo
futurista | tr: futuristic | near: moderno
inovador | g: inovadora | tr: innovative | near: criativo, original, moderno
inédito | g: inédita | near: novo, original
exclusivo | g: exclusiva | tr: exclusive | near: único, especial
exótico | g: exótica | tr: exotic | near: diferente, estranho
surreal | tr: surreal | near: absurdo, bizarro, irreal
irreal | tr: unreal | near: imaginário, falso, surreal
abstrato | g: abstrata | tr: abstract; abstracto
inacreditável | tr: unbelievable; increíble | near: incrível, absurdo
inexplicável | tr: inexplicable | near: misterioso
incompreensível | tr: incomprehensible | near: confuso
imprevisível | tr: unpredictable | near: inesperado
previsível | tr: predictable | near: óbvio
inevitável | tr: inevitable | near: certo, fatal
irresistível | tr: irresistible | near: tentador, atraente
insubstituível | tr: irreplaceable | near: único
indestrutível, inquebrável | tr: indestructible | near: resistente, invencível
inaceitável, inadmissível | tr: unacceptable | near: absurdo
provável | tr: probable | near: possível
improvável | tr: unlikely | near: impossível, difícil
incerto | g: incerta | tr: uncertain | near: duvidoso
duvidoso | g: duvidosa | tr: doubtful | near: incerto, suspeito
ambíguo | g: ambígua | tr: ambiguous | near: vago, confuso
vago | tr: vague | near: vazio, impreciso, livre
lógico | tr: logical | near: óbvio, racional, coerente
coerente | tr: coherent | near: lógico
contraditório, incoerente | g: contraditória | tr: contradictory
razoável | tr: reasonable | near: aceitável, sensato, mediano
ideal | tr: ideal | near: perfeito
imperfeito | g: imperfeita | tr: imperfect | near: defeituoso
defeituoso | g: defeituosa | tr: defective | near: quebrado, estragado, imperfeito
incompleto, inacabado | g: incompleta, inacabada | tr: incomplete
insuficiente | tr: insufficient | near: pouco, escasso
escasso | g: escassa | tr: scarce | near: raro, pouco
limitado, restrito | g: limitada, restrita | tr: limited
ilimitado | g: ilimitada | tr: unlimited | near: infinito
absoluto | g: absoluta | tr: absolute | near: total, completo
relativo | g: relativa | tr: relative
parcial | tr: partial | near: incompleto, tendencioso
extremo | g: extrema | tr: extreme | near: radical, máximo
radical | tr: radical | near: extremo
moderado | g: moderada | tr: moderate | near: equilibrado
equilibrado | g: equilibrada | tr: balanced | near: estável, sensato
instável | tr: unstable | near: inconstante
fixo | g: fixa | tr: fixed; fijo | near: firme, parado, permanente
solto | g: solta | tr: loose; suelto | near: livre, frouxo
neutro | g: neutra | tr: neutral | near: imparcial
anormal | tr: abnormal | near: estranho, incomum
irregular | tr: irregular | near: desigual
desigual | tr: unequal | near: diferente, irregular
variado, diversificado | g: variada, diversificada | tr: varied | near: diverso, sortido
misturado | g: misturada | tr: mixed; mezclado | near: misto
separado | g: separada | tr: separated | near: dividido, divorciado
individual | tr: individual | near: pessoal, único
geral | tr: general | near: comum, total, genérico
específico | g: específica | tr: specific | near: particular, exato
regional | tr: regional | near: local
central | tr: central | near: principal
superior | tr: superior | near: melhor, maior, acima
inferior | tr: inferior | near: pior, menor, abaixo
secundário | g: secundária | tr: secondary
inicial | tr: initial | near: primeiro
penúltimo | g: penúltima | tr: penultimate
duradouro, durável | g: duradoura | tr: lasting | near: resistente, permanente
interminável | tr: endless | near: infinito, eterno
demorado | g: demorada | near: lento, longo
simultâneo | g: simultânea | tr: simultaneous
precoce | tr: precocious | near: prematuro, adiantado
adiantado | g: adiantada | tr: early | near: avançado, precoce
mensal | tr: monthly; mensual | near: mensalmente
semanal | tr: weekly | near: semanalmente
anual | tr: annual | near: anualmente
diurno | g: diurna | tr: daytime
matinal, matutino | g: matutina | tr: morning
repetitivo | g: repetitiva | tr: repetitive | near: monótono
monótono | g: monótona | tr: monotonous | near: chato, entediante, repetitivo
caótico | g: caótica | tr: chaotic | near: bagunçado, confuso
opcional, facultativo | g: facultativa | tr: optional
disponível | tr: available | near: livre, acessível
acessível | tr: accessible | near: barato, disponível
permitido, autorizado | g: permitida, autorizada | tr: allowed | near: liberado, legal
válido | g: válida | tr: valid | near: legítimo
vencido | g: vencida | tr: expired | near: estragado, derrotado
formal | tr: formal | near: oficial, sério
clandestino | g: clandestina | tr: clandestine | near: ilegal, secreto
imoral | tr: immoral | near: indecente
obsceno, indecente | g: obscena | tr: obscene | near: vulgar, imoral
ofensivo | g: ofensiva | tr: offensive | near: agressivo
humilhante | tr: humiliating | near: vergonhoso
doloroso | g: dolorosa | tr: painful | near: dolorido, triste
decepcionante, frustrante | tr: disappointing
preocupante, alarmante | tr: worrying | near: grave
estressante | tr: stressful | near: cansativo
chocante | tr: shocking | near: impressionante
empolgante | tr: exciting | near: emocionante
viciante | tr: addictive
contagioso | g: contagiosa | tr: contagious | near: infeccioso, contagiante, transmissível
incurável | tr: incurable
crônico | tr: chronic
agudo | g: aguda | tr: acute, high-pitched | near: fino, estridente
sutil | tr: subtle | near: discreto, delicado
marcante | tr: striking | near: inesquecível
decisivo, crucial | g: decisiva | tr: decisive | near: importante, essencial
lucrativo, rentável | g: lucrativa | tr: profitable
benéfico | g: benéfica | tr: beneficial | near: bom, saudável
nutritivo | g: nutritiva | tr: nutritious | near: saudável
potável | tr: drinkable
orgânico | g: orgânica | tr: organic | near: natural
integral | tr: whole | near: inteiro, completo
refrescante | tr: refreshing | near: fresco
derretido | g: derretida | tr: melted
ralado | g: ralada | tr: grated
mofado, embolorado | g: mofada, embolorada | tr: moldy | near: estragado, podre
murcho | g: murcha | tr: wilted; marchito | near: seco
enferrujado | g: enferrujada | tr: rusty; oxidado
empoeirado | g: empoeirada | tr: dusty | near: sujo
manchado | g: manchada | tr: stained | near: sujo
poluído | g: poluída | tr: polluted | near: sujo, contaminado
encharcado | g: encharcada | is: molhado | tr: soaked; empapado | near: ensopado
abafado | g: abafada | tr: stuffy | near: quente, sufocante
árido | g: árida | tr: arid | near: seco
fértil | tr: fertile | near: produtivo
estéril | tr: sterile | near: infértil
amassado, amarrotado | g: amassada, amarrotada | tr: crumpled | near: enrugado
rasgado | g: rasgada | tr: torn
furado | g: furada
rachado, trincado | g: rachada, trincada | tr: cracked | near: quebrado
dobrado | g: dobrada | tr: folded | near: duplo
enrolado | g: enrolada | near: confuso, cacheado
pendurado | g: pendurada | tr: hanging; colgado | near: suspenso
amarrado | g: amarrada | tr: tied; atado | near: preso
trancado | g: trancada | tr: locked | near: fechado
entupido | g: entupida | tr: clogged
enterrado | g: enterrada | tr: buried
destruído | g: destruída | tr: destroyed | near: arruinado, quebrado
intacto | g: intacta | tr: intact | near: inteiro, ileso
usado | g: usada | tr: used | near: velho, gasto, de segunda mão
emprestado | g: emprestada | tr: borrowed; prestado
roubado | g: roubada | tr: stolen; robado
importado | g: importada | tr: imported | near: estrangeiro
ligado | g: ligada | near: aceso, conectado, atento
aceso | g: acesa | tr: lit; encendido | near: ligado
apagado | g: apagada | near: desligado
extinto | g: extinta | tr: extinct
impermeável | tr: waterproof | near: à prova d'água
inflável | tr: inflatable
inflamável | tr: flammable
reciclável | tr: recyclable
sustentável | tr: sustainable | near: ecológico
ecológico | g: ecológica | tr: ecological | near: sustentável
blindado | g: blindada | tr: armored | near: à prova de balas
giratório | g: giratória | tr: revolving
dobrável | tr: foldable
sem fio | tr: wireless
magnético | g: magnética | tr: magnetic
radioativo | g: radioativa | tr: radioactive | near: nuclear
nuclear, atômico | g: atômica | tr: nuclear | near: radioativo
analógico | g: analógica | tr: analog
tridimensional, 3D | tr: three-dimensional
microscópico | g: microscópica | tr: microscopic | near: minúsculo
científico | g: científica | tr: scientific
tecnológico | g: tecnológica | tr: technological | near: moderno
artístico | g: artística | tr: artistic
poético | g: poética | tr: poetic
cultural | tr: cultural
educativo | g: educativa | tr: educational | near: didático, educacional, instrutivo
turístico | g: turística | tr: touristic
financeiro | g: financeira | tr: financial | near: econômico
democrático | g: democrática | tr: democratic
mental | tr: mental | near: psicológico
psicológico | g: psicológica | tr: psychological | near: mental, emocional
emocional | tr: emotional | near: sentimental, emotivo
genético | tr: genetic | near: hereditário
hereditário | g: hereditária | tr: hereditary | near: genético
materno | g: materna | tr: maternal | near: maternal
paterno, paternal | g: paterna | tr: paternal
íntimo | g: íntima | tr: intimate | near: pessoal, privado
simbólico | g: simbólica | tr: symbolic
oriental | tr: eastern | near: asiático
ocidental | tr: western
ímpar | tr: odd | near: único
presencial | tr: in person
remoto | g: remota | tr: remote | near: distante, longe
ao vivo | tr: live; en vivo
# More qualities
ambiguidade | tr: ambiguity; ambigüedad | near: duplo sentido
monogamia | tr: monogamy | near: fidelidade
hipocondria | tr: hypochondria
sedentarismo | near: preguiça, inatividade
reciprocidade | tr: reciprocity | near: troca
espinhoso, espinhento | g: espinhosa, espinhenta | tr: thorny
gelatinoso | g: gelatinosa | tr: gelatinous | near: gosmento, viscoso, mole
cabisbaixo | g: cabisbaixa | near: triste, desanimado, abatido
boquiaberto | g: boquiaberta | near: surpreso, pasmo, chocado, espantado
