format: 1
# Kinds of ruler, noble, warrior and outlaw.

[individuo]

# Rulers and nobles
líder | is: pessoa | fam: liderança, liderar | tr: leader; líder; leader, meneur; capo; Anführer
governante | is: líder | fam: governo, governar | tr: ruler; gobernante; dirigeant; governante; Herrscher
monarca, soberano | g: soberana | is: governante, nobre | fam: monarquia, monárquico | tr: monarch, sovereign; monarca; monarque; monarca; Monarch
rei | g: rainha | is: monarca | fam: reino, reinado, reinar, real, realeza, régio | tr: king, queen; rey, reina; roi, reine; re, regina; König, Königin
rei (de título) | g: rainha
imperador | g: imperatriz | is: monarca | fam: império, imperial, imperar | tr: emperor, empress; emperador, emperatriz; empereur, impératrice; imperatore, imperatrice; Kaiser, Kaiserin
~imperador romano | is: imperador, romano | tr: Roman emperor; emperador romano; empereur romain; imperatore romano; römischer Kaiser
faraó | is: rei, egípcio | fam: faraônico | tr: pharaoh; faraón; pharaon; faraone; Pharao
czar, tsar, tzar | g: czarina | is: imperador | fam: czarismo | tr: tsar, czar; zar; tsar; zar; Zar
sultão | g: sultana | is: monarca | fam: sultanato | tr: sultan; sultán; sultan; sultano; Sultan
califa | is: monarca, muçulmano | fam: califado | tr: caliph; califa; calife; califfo; Kalif
emir | is: monarca | fam: emirado | tr: emir; emir; émir; emiro; Emir
xeique, xeque, sheik | is: líder | tr: sheikh; jeque; cheikh; sceicco; Scheich
marajá | g: marani | is: monarca | tr: maharaja; maharajá; maharadjah; maragià; Maharadscha
xá | is: monarca
xogum, shogun | is: governante, japonês
vizir, grão-vizir | is: governante
regente | is: governante | fam: regência, reger | tr: regent; regente; régent; reggente; Regent
ditador, tirano, déspota, autocrata | g: ditadora, tirana | is: governante, ditador (profissao) | fam: ditadura, ditatorial | tr: dictator, tyrant; dictador; dictateur; dittatore; Diktator
cacique, morubixaba, tuxaua | g: cacica | is: líder, indígena | tr: chief; cacique; cacique; capotribù; Häuptling
primeira-dama | g: primeiro-cavalheiro | is: pessoa | tr: first lady; primera dama; première dame; first lady; First Lady
nobre, aristocrata, fidalgo | g: fidalga | is: pessoa | fam: nobreza, enobrecer | tr: noble, nobleman; noble; noble; nobile; Adliger
príncipe | g: princesa | is: nobre | fam: principado, principesco, princesinha | tr: prince, princess; príncipe, princesa; prince, princesse; principe, principessa; Prinz, Prinzessin
príncipe herdeiro | g: princesa herdeira | is: príncipe, herdeiro
duque | g: duquesa | is: nobre | fam: ducado, ducal | tr: duke, duchess; duque; duc, duchesse; duca, duchessa; Herzog
arquiduque | g: arquiduquesa | is: nobre
marquês | g: marquesa | is: nobre | tr: marquis; marqués; marquis; marchese; Markgraf
conde | g: condessa | is: nobre | fam: condado, visconde | tr: count, earl, countess; conde, condesa; comte, comtesse; conte, contessa; Graf, Gräfin
visconde | g: viscondessa | is: nobre | tr: viscount; vizconde; vicomte; visconte; Vicomte
barão | g: baronesa | is: nobre | fam: baronato | tr: baron, baroness; barón; baron; barone; Baron
lorde, lord | g: lady | is: nobre | tr: lord; lord; lord; lord; Lord
senhor feudal, suserano | is: nobre
senhor de engenho | g: senhora de engenho | is: pessoa
sinhô | g: sinhá | is: pessoa
vassalo | g: vassala | is: pessoa | fam: vassalagem | tr: vassal; vasallo; vassal; vassallo; Vasall
súdito | g: súdita | is: pessoa | tr: subject; súbdito; sujet; suddito; Untertan
plebeu | g: plebeia | is: pessoa | fam: plebe | tr: commoner; plebeyo; roturier; plebeo; Plebejer
burguês | g: burguesa | is: pessoa | fam: burguesia, burgo | tr: bourgeois; burgués; bourgeois; borghese; Bürger
servo | g: serva | is: pessoa | fam: servidão, servir | tr: serf, servant; siervo; serf; servo; Leibeigener
escravo, escravizado, cativo | g: escrava, escravizada | is: pessoa | fam: escravidão, escravatura, escravizar | tr: slave; esclavo; esclave; schiavo; Sklave
bobo da corte, bufão | g: boba da corte | is: pessoa | tr: jester; bufón; bouffon; giullare; Hofnarr

# Warriors and adventurers
guerreiro, combatente | g: guerreira | fam: guerra, guerrear, guerrilha | tr: warrior; guerrero; guerrier; guerriero; Krieger
cavaleiro, cavaleiro medieval | g: cavaleira | is: guerreiro | fam: cavalo, cavalaria, cavalgar | tr: knight; caballero; chevalier; cavaliere; Ritter
templário, cavaleiro templário | is: cavaleiro | fam: templo | tr: Templar; templario; templier; templare; Tempelritter
cruzado | is: cavaleiro
paladino | g: paladina | is: cavaleiro, herói
escudeiro | g: escudeira | is: pessoa | fam: escudo | tr: squire; escudero; écuyer; scudiero; Knappe
samurai | is: guerreiro, japonês | tr: samurai; samurái; samouraï; samurai; Samurai
ronin | is: samurai
ninja, shinobi | g: kunoichi | is: guerreiro | fam: ninjutsu | tr: ninja; ninja; ninja; ninja; Ninja
viking, viquingue | is: guerreiro | tr: Viking; vikingo; viking; vichingo; Wikinger
gladiador | g: gladiadora | is: guerreiro | fam: gládio | tr: gladiator; gladiador; gladiateur; gladiatore; Gladiator
mosqueteiro | g: mosqueteira | is: espadachim | fam: mosquete | tr: musketeer; mosquetero; mousquetaire; moschettiere; Musketier
espadachim | is: guerreiro | fam: espada | tr: swordsman; espadachín; épéiste; spadaccino; Schwertkämpfer
bárbaro | g: bárbara | is: guerreiro | fam: barbárie, barbaridade | tr: barbarian; bárbaro; barbare; barbaro; Barbar
espartano | g: espartana | is: guerreiro, grego | fam: Esparta | tr: Spartan; espartano; spartiate; spartano; Spartaner
amazona | is: guerreiro | tr: Amazon; amazona; amazone; amazzone; Amazone
centurião | is: guerreiro
legionário | g: legionária | is: guerreiro
kamikaze, camicase | is: guerreiro
mercenário | g: mercenária | is: guerreiro, mercenário (profissao) | tr: mercenary; mercenario; mercenaire; mercenario; Söldner
guerrilheiro | g: guerrilheira | is: guerreiro | fam: guerrilha, guerra | tr: guerrilla; guerrillero; guérillero; guerrigliero; Partisan
aventureiro | g: aventureira | is: pessoa | fam: aventura | tr: adventurer; aventurero; aventurier; avventuriero; Abenteurer
explorador, desbravador | g: exploradora, desbravadora | is: aventureiro, explorador (profissao) | fam: explorar, exploração | tr: explorer; explorador; explorateur; esploratore; Entdecker
navegador, navegante | g: navegadora | is: explorador | fam: navegar, navegação, navio, nave | tr: navigator; navegante; navigateur; navigatore; Seefahrer
navegador (em sentido amplo), navegante | g: navegadora | is: explorador
descobridor | g: descobridora | is: explorador | fam: descobrir, descoberta | tr: discoverer; descubridor; découvreur; scopritore; Entdecker
bandeirante | is: explorador | fam: bandeira | tr: ; bandeirante; ; ;
conquistador | g: conquistadora | is: pessoa | fam: conquista | tr: conqueror; conquistador; conquérant; conquistatore; Eroberer
colonizador | g: colonizadora | is: pessoa | fam: colônia, colono | tr: colonizer; colonizador; colonisateur; colonizzatore; Kolonisator
pioneiro, precursor | g: pioneira, precursora | is: pessoa | tr: pioneer; pionero; pionnier; pioniere; Pionier
náufrago | g: náufraga | is: pessoa | fam: naufrágio, naufragar | tr: castaway; náufrago; naufragé; naufrago; Schiffbrüchiger
escoteiro, escuteiro | g: escoteira, escuteira | is: pessoa | fam: escotismo | tr: scout, boy scout; escultista; éclaireur; boy scout; Pfadfinder
revolucionário | g: revolucionária | is: pessoa | fam: revolução | tr: revolutionary; revolucionario; révolutionnaire; rivoluzionario; Revolutionär
rebelde, insurgente, revoltoso | g: revoltosa | is: pessoa | fam: rebelião, rebeldia, rebelar | tr: rebel; rebelde; rebelle; ribelle; Rebell
inconfidente | is: revolucionário
libertador | g: libertadora | is: pessoa | fam: libertar, liberdade | tr: liberator; libertador; libérateur; liberatore; Befreier
mártir | is: pessoa, vítima | fam: martírio | tr: martyr; mártir; martyr; martire; Märtyrer
~figura histórica, ~personagem histórico, ~personalidade histórica | is: pessoa | tr: historical figure; personaje histórico; personnage historique; personaggio storico; historische Figur
gueixa | is: pessoa, japonês | tr: geisha; geisha; geisha; geisha; Geisha

# Outlaws
criminoso, bandido, marginal, delinquente, fora da lei, meliante, malfeitor, bandoleiro | g: criminosa, bandida, malfeitora | is: pessoa | fam: crime, criminal, incriminar | tr: criminal, outlaw, bandit; criminal, bandido; criminel; criminale, bandito; Verbrecher
ladrão, gatuno, larápio | g: ladra, ladrona, gatuna | is: criminoso | fam: ladroagem, latrocínio | tr: thief, robber, burglar; ladrón; voleur; ladro; Dieb
assaltante, salteador | is: ladrão | fam: assalto, assaltar | tr: robber, mugger; asaltante, atracador; braqueur; rapinatore; Räuber
batedor de carteira, punguista, carteirista, trombadinha | g: batedora de carteira | is: ladrão | tr: pickpocket; carterista; pickpocket; borseggiatore; Taschendieb
pivete | is: menor de idade
ladrão de banco, assaltante de banco | g: ladra de banco | is: assaltante
ladrão de galinha | is: ladrão
cleptomaníaco | g: cleptomaníaca | is: ladrão
pirata, bucaneiro, flibusteiro | is: criminoso | fam: pirataria, piratear | tr: pirate; pirata; pirate; pirata; Pirat, Seeräuber
corsário | g: corsária | is: pirata | tr: corsair, privateer; corsario; corsaire; corsaro; Korsar
cangaceiro | g: cangaceira | is: criminoso | fam: cangaço | tr: ; cangaceiro; ; ;
jagunço | is: capanga
capanga | is: criminoso | tr: henchman; matón; homme de main; scagnozzo; Handlanger
assassino, homicida, matador | g: assassina, matadora | is: criminoso | fam: assassinato, assassinar | tr: murderer, killer, assassin; asesino; assassin, tueur; assassino; Mörder
serial killer, assassino em série | g: assassina em série | is: assassino | tr: serial killer; asesino en serie; tueur en série; assassino seriale; Serienmörder
assassino de aluguel, matador de aluguel, pistoleiro, sicário | g: assassina de aluguel, pistoleira | is: assassino | tr: hitman; sicario; tueur à gages; sicario; Auftragskiller
genocida | is: assassino
mafioso, gângster, gangster | g: mafiosa | is: criminoso | fam: máfia | tr: mobster, gangster; mafioso; mafieux; mafioso; Mafioso
traficante, narcotraficante | is: criminoso | fam: tráfico, traficar | tr: dealer, trafficker; traficante; trafiquant; spacciatore; Dealer
contrabandista, muambeiro | g: muambeira | is: criminoso | fam: contrabando | tr: smuggler; contrabandista; contrebandier; contrabbandiere; Schmuggler
sequestrador, raptor | g: sequestradora, raptora | is: criminoso | fam: sequestro | tr: kidnapper; secuestrador; ravisseur; rapitore; Entführer
terrorista | is: criminoso | fam: terror, terrorismo | tr: terrorist; terrorista; terroriste; terrorista; Terrorist
homem-bomba | g: mulher-bomba | is: terrorista
golpista, estelionatário, vigarista, trambiqueiro, picareta | g: estelionatária, trambiqueira | is: criminoso, trapaceiro | fam: golpe | tr: scammer, swindler; estafador; escroc; truffatore; Betrüger
falsificador, falsário | g: falsificadora, falsária | is: criminoso | fam: falso, falsificar | tr: forger; falsificador; faussaire; falsario; Fälscher
corrupto | g: corrupta | is: criminoso | fam: corrupção, corromper | tr: corrupt; corrupto; corrompu; corrotto; Korrupter
vândalo | g: vândala | is: criminoso | fam: vandalismo | tr: vandal; vándalo; vandale; vandalo; Vandale
incendiário | g: incendiária | is: criminoso
piromaníaco | g: piromaníaca | is: incendiário
chantagista | is: criminoso
agiota | is: criminoso
doleiro | g: doleira | is: criminoso
bicheiro | g: bicheira | is: criminoso
miliciano | g: miliciana | is: criminoso
estuprador, violador | g: estupradora, violadora | is: criminoso
pedófilo | g: pedófila | is: criminoso
cafetão | g: cafetina | is: criminoso
agressor, abusador | g: agressora, abusadora | is: criminoso
cúmplice, comparsa | is: criminoso | fam: cumplicidade | tr: accomplice; cómplice; complice; complice; Komplize
infrator | g: infratora | is: pessoa
invasor, intruso | g: invasora, intrusa | is: pessoa | fam: invasão, invadir | tr: invader, intruder; invasor; envahisseur; invasore; Eindringling
prisioneiro, preso, presidiário, detento, recluso, encarcerado, detido | g: prisioneira, presa, presidiária, detenta, reclusa, detida | is: pessoa | fam: prisão, aprisionar, prender | tr: prisoner, inmate; prisionero; prisonnier; prigioniero; Gefangener, Häftling
fugitivo, foragido | g: fugitiva, foragida | is: pessoa | fam: fuga, fugir | tr: fugitive; fugitivo; fugitif; fuggitivo; Flüchtiger
refém | is: pessoa | tr: hostage; rehén; otage; ostaggio; Geisel
vítima | is: pessoa | fam: vitimar | tr: victim; víctima; victime; vittima; Opfer
testemunha | is: pessoa | fam: testemunho, testemunhar | tr: witness; testigo; témoin; testimone; Zeuge
réu, acusado, arguido | g: ré, acusada, arguida | is: pessoa | tr: defendant; reo; accusé; imputato; Angeklagter
suspeito | g: suspeita | is: pessoa | fam: suspeitar | tr: suspect; sospechoso; suspect; sospettato; Verdächtiger
culpado | g: culpada | is: pessoa | fam: culpa | tr: culprit; culpable; coupable; colpevole; Schuldiger
inocente | is: pessoa | fam: inocência | tr: innocent; inocente; innocent; innocente; Unschuldiger
traidor, traíra | g: traidora | is: pessoa | fam: traição, trair | tr: traitor; traidor; traître; traditore; Verräter
delator, dedo-duro, alcaguete, cagueta, X9, informante | g: delatora | is: pessoa, traidor | fam: delação, delatar | tr: snitch, informer; soplón; mouchard; delatore; Petze
impostor, farsante, charlatão | g: impostora, charlatã | is: pessoa, trapaceiro | tr: impostor; impostor; imposteur; impostore; Hochstapler
justiceiro | g: justiceira | fam: justiça | tr: avenger, vigilante; justiciero; justicier; giustiziere; Rächer
psicopata, sociopata | is: pessoa | fam: psicopatia | tr: psychopath; psicópata; psychopathe; psicopatico; Psychopath
canibal, antropófago | g: antropófaga | is: pessoa | fam: canibalismo | tr: cannibal; caníbal; cannibale; cannibale; Kannibale

# Bowmen and guardians
arqueiro, flecheiro | g: arqueira | is: guerreiro | fam: arco | tr: archer, bowman; arquero; archer; arciere; Bogenschütze
guardião, protetor | g: guardiã, protetora | fam: guarda, guardar | tr: guardian; guardián; gardien; guardiano; Wächter
salvador, redentor | g: salvadora | is: herói | fam: salvar, salvação | tr: savior; salvador; sauveur; salvatore; Retter
patrono | g: patrona | is: pessoa

# Ranks, offenders and dissenters
kaiser, cáiser | is: imperador
vice-rei | g: vice-rainha | is: governante
comendador | g: comendadora | is: pessoa
cortesão | is: pessoa
patrício | is: pessoa
castelão | g: castelã | is: nobre
eunuco | is: pessoa
cossaco | is: guerreiro
condenado, sentenciado | g: condenada, sentenciada | is: pessoa
acusador | g: acusadora | is: pessoa
mandante | is: criminoso
estripador | is: assassino
desertor | g: desertora | is: pessoa
usurpador | g: usurpadora | is: pessoa
opressor | g: opressora | is: pessoa
perseguidor, stalker | g: perseguidora | is: pessoa
desordeiro, baderneiro, arruaceiro | g: desordeira, baderneira, arruaceira | is: pessoa
dissidente | is: rebelde
subversivo | g: subversiva | is: rebelde
separatista | is: pessoa
renegado | g: renegada | is: pessoa
talibã | is: extremista
pacificador | g: pacificadora | is: pessoa
