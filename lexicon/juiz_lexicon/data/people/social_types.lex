format: 1
# Social roles, types of character, creeds and peoples.

[individuo]

# On the move and at home
viajante | is: pessoa | fam: viagem, viajar | tr: traveler, traveller; viajero; voyageur; viaggiatore; Reisender
turista, excursionista | is: viajante | fam: turismo, turístico | tr: tourist; turista; touriste; turista; Tourist
mochileiro | g: mochileira | is: turista | fam: mochila, mochilão | tr: backpacker; mochilero; routard; saccopelista; Rucksacktourist
veranista | is: turista
peregrino, romeiro | g: peregrina, romeira | is: viajante | fam: peregrinação | tr: pilgrim; peregrino; pèlerin; pellegrino; Pilger
passageiro | g: passageira | is: viajante | fam: passagem | tr: passenger; pasajero; passager; passeggero; Passagier
caroneiro | g: caroneira | is: passageiro
pedestre, transeunte | is: pessoa | tr: pedestrian; peatón; piéton; pedone; Fußgänger
banhista | is: pessoa | fam: banho | tr: bather; bañista; baigneur; bagnante; Badegast
campista | is: pessoa
intercambista | is: pessoa
nômade, nómada | is: pessoa | fam: nomadismo | tr: nomad; nómada; nomade; nomade; Nomade
andarilho | g: andarilha | is: pessoa | fam: andar | tr: wanderer; trotamundos; vagabond; viandante; Wanderer
migrante | is: pessoa | fam: migrar, migração | tr: migrant; migrante; migrant; migrante; Migrant
imigrante | is: migrante | fam: imigração, migrar | tr: immigrant; inmigrante; immigré; immigrato; Einwanderer
emigrante | is: migrante | fam: emigrar, migrar | tr: emigrant; emigrante; émigrant; emigrante; Auswanderer
retirante | is: migrante
refugiado | g: refugiada | is: migrante | fam: refúgio | tr: refugee; refugiado; réfugié; rifugiato; Flüchtling
exilado | g: exilada | is: pessoa | fam: exílio | tr: exile; exiliado; exilé; esule; Verbannter
estrangeiro, gringo, forasteiro | g: estrangeira, gringa, forasteira | is: pessoa | tr: foreigner; extranjero; étranger; straniero; Ausländer
nativo, autóctone | g: nativa | is: pessoa | tr: native; nativo; natif; nativo; Einheimischer
cidadão | g: cidadã | is: pessoa | fam: cidadania, cidade | tr: citizen; ciudadano; citoyen; cittadino; Bürger
morador, habitante, residente | g: moradora | is: pessoa | fam: morar, moradia | tr: resident, inhabitant; habitante; habitant; abitante; Bewohner
inquilino, locatário | g: inquilina, locatária | is: morador | tr: tenant; inquilino; locataire; inquilino; Mieter
condômino | g: condômina | is: morador
dono, proprietário, possuidor | g: dona, proprietária, possuidora | is: pessoa | tr: owner; dueño; propriétaire; proprietario; Besitzer
senhorio, locador | g: senhoria, locadora | is: dono | tr: landlord; casero; bailleur; locatore; Vermieter
hóspede | is: pessoa | fam: hospedar, hospedagem | tr: guest; huésped; hôte; ospite; Gast
convidado | g: convidada | is: pessoa | fam: convite, convidar | tr: guest; invitado; invité; invitato; Gast
visitante, visita | is: pessoa | fam: visitar | tr: visitor; visitante; visiteur; visitatore; Besucher
anfitrião | g: anfitriã | is: pessoa | tr: host; anfitrión; hôte; padrone di casa; Gastgeber
penetra, bicão | is: pessoa | tr: gatecrasher; colado; resquilleur; imbucato;
aniversariante | is: pessoa | fam: aniversário | tr: birthday boy; cumpleañero; ; festeggiato; Geburtstagskind
mendigo, pedinte, esmoleiro | g: mendiga | is: pessoa | fam: mendigar, mendicância | tr: beggar; mendigo; mendiant; mendicante; Bettler
morador de rua, sem-teto, sem-abrigo | g: moradora de rua | is: pessoa | tr: homeless; sintecho; sans-abri; senzatetto; Obdachloser
sem-terra | is: pessoa
eremita, ermitão | g: ermitã | is: pessoa | tr: hermit; ermitaño; ermite; eremita; Einsiedler
caipira, matuto, jeca, roceiro, capiau | g: matuta, roceira | is: pessoa | tr: hillbilly, redneck; paleto; péquenaud; campagnolo; Hinterwäldler
sertanejo | g: sertaneja | is: pessoa
caiçara | is: pessoa
ribeirinho | g: ribeirinha | is: pessoa
quilombola | is: pessoa
homem das cavernas, troglodita, homem pré-histórico | g: mulher das cavernas | is: pessoa | tr: caveman; cavernícola; homme des cavernes; cavernicolo; Höhlenmensch
neandertal, homem de Neandertal | is: homem das cavernas

# Roles
cliente, freguês, consumidor, comprador | g: freguesa, consumidora, compradora | is: pessoa | fam: clientela | tr: customer, client; cliente; client; cliente; Kunde
usuário, utilizador, utente | g: usuária, utilizadora | is: pessoa | fam: usar, uso | tr: user; usuario; utilisateur; utente; Benutzer
internauta | is: usuário
assinante | is: cliente
paciente | is: pessoa | tr: patient; paciente; patient; paziente; Patient
doente, enfermo | g: enferma | is: pessoa | fam: doença, adoecer | tr: sick; enfermo; malade; malato; Kranker
sobrevivente | is: pessoa | fam: sobreviver, viver | tr: survivor; superviviente; survivant; sopravvissuto; Überlebender
morto, defunto, falecido, finado, cadáver | g: morta, defunta, falecida, finada | is: pessoa | fam: morte, morrer, mortal | tr: dead, corpse; muerto; mort; morto; Toter
doador | g: doadora | is: pessoa | fam: doar, doação | tr: donor; donante; donneur; donatore; Spender
voluntário | g: voluntária | is: pessoa | fam: voluntariado | tr: volunteer; voluntario; bénévole; volontario; Freiwilliger
filantropo, benfeitor | g: filantropa, benfeitora | is: pessoa | fam: filantropia | tr: philanthropist; filántropo; philanthrope; filantropo; Wohltäter
patrocinador | g: patrocinadora | is: pessoa | fam: patrocínio | tr: sponsor; patrocinador; mécène; mecenate; Sponsor
mecenas | is: patrocinador
eleitor, votante | g: eleitora | is: pessoa | fam: eleição, eleger, eleitoral | tr: voter; elector; électeur; elettore; Wähler
candidato | g: candidata | is: pessoa | fam: candidatura | tr: candidate; candidato; candidat; candidato; Kandidat
contribuinte | is: pessoa
devedor, inadimplente | g: devedora | is: pessoa
credor | g: credora | is: pessoa
fiador | g: fiadora | is: pessoa
remetente | is: pessoa
destinatário | g: destinatária | is: pessoa
membro, integrante | is: pessoa | tr: member; miembro; membre; membro; Mitglied
sócio, associado | g: sócia, associada | is: pessoa | fam: sociedade | tr: partner; socio; associé; socio; Teilhaber
participante | is: pessoa | fam: participar | tr: participant; participante; participant; partecipante; Teilnehmer
competidor | g: competidora | is: participante | fam: competir, competição | tr: competitor; competidor; compétiteur; concorrente; Wettkämpfer
finalista | is: competidor
vencedor, ganhador, vitorioso | g: vencedora, ganhadora, vitoriosa | is: pessoa | fam: vencer, invencível | tr: winner; ganador; gagnant; vincitore; Sieger
campeão | g: campeã | is: vencedor | fam: campeonato | tr: champion; campeón; champion; campione; Meister
bicampeão | g: bicampeã | is: campeão
tricampeão | g: tricampeã | is: campeão
tetracampeão | g: tetracampeã | is: campeão
pentacampeão | g: pentacampeã | is: campeão
medalhista | is: pessoa
recordista | is: pessoa
perdedor, derrotado | g: perdedora, derrotada | is: pessoa | fam: perder, perda | tr: loser; perdedor; perdant; perdente; Verlierer
fundador | g: fundadora | is: pessoa | fam: fundar, fundação | tr: founder; fundador; fondateur; fondatore; Gründer
mentor, guru | g: mentora | is: pessoa | fam: mentoria | tr: mentor; mentor; mentor; mentore; Mentor
discípulo, pupilo | g: discípula, pupila | is: pessoa, seguidor | tr: disciple; discípulo; disciple; discepolo; Jünger
novato, iniciante, principiante | g: novata | is: pessoa | fam: novo | tr: beginner, rookie; principiante; débutant; principiante; Anfänger
calouro, caloiro, bixo | g: caloura, caloira, bixete | is: novato | tr: freshman; novato; bizut; matricola; Erstsemester
veterano | g: veterana | is: pessoa | tr: veteran; veterano; vétéran; veterano; Veteran
amador | g: amadora | is: pessoa | fam: amadorismo | tr: amateur; aficionado; amateur; dilettante; Amateur
leigo | g: leiga | is: pessoa
especialista, expert | is: pessoa
formando | g: formanda | is: pessoa | fam: formatura, formar | tr: graduate; graduando; diplômé; laureando; Absolvent
aposentado, reformado | g: aposentada, reformada | is: pessoa | fam: aposentadoria, aposentar | tr: retiree; jubilado; retraité; pensionato; Rentner
pensionista | is: pessoa
desempregado | g: desempregada | is: pessoa | fam: desemprego, emprego | tr: unemployed; desempleado; chômeur; disoccupato; Arbeitsloser
leitor | g: leitora | is: pessoa | fam: ler, leitura | tr: reader; lector; lecteur; lettore; Leser
ouvinte | is: pessoa | fam: ouvir | tr: listener; oyente; auditeur; ascoltatore; Zuhörer
espectador | g: espectadora | is: pessoa | tr: spectator, viewer; espectador; spectateur; spettatore; Zuschauer
telespectador | g: telespectadora | is: espectador
fã, admirador, tiete, entusiasta, aficionado | g: admiradora, aficionada | is: pessoa | fam: fanático, fã-clube | tr: fan; fanático; admirateur; ammiratore; Fan
seguidor | g: seguidora | is: pessoa | fam: seguir | tr: follower; seguidor; abonné; seguace; Anhänger
hater | is: pessoa
torcedor, adepto | g: torcedora, adepta | is: fã | fam: torcida, torcer | tr: supporter, fan; hincha; supporter; tifoso; Fan
flamenguista | is: torcedor
corintiano, corinthiano | g: corintiana | is: torcedor
palmeirense | is: torcedor
são-paulino | g: são-paulina | is: torcedor
vascaíno | g: vascaína | is: torcedor
santista | is: torcedor
gremista | is: torcedor
botafoguense | is: torcedor
cruzeirense | is: torcedor
atleticano | g: atleticana | is: torcedor
hooligan | is: torcedor
líder de torcida, cheerleader, animador de torcida | g: animadora de torcida | is: pessoa | tr: cheerleader; porrista; pom-pom girl; ragazza pon pon; Cheerleader
folião | g: foliã | is: pessoa | fam: folia | tr: reveler; juerguista; fêtard; festaiolo;
colecionador | g: colecionadora | is: pessoa | fam: coleção | tr: collector; coleccionista; collectionneur; collezionista; Sammler
apostador | g: apostadora | is: pessoa | fam: aposta | tr: gambler; apostador; parieur; scommettitore; Wetter
celebridade, famoso, astro, estrela, personalidade | g: famosa | is: pessoa | fam: célebre | tr: celebrity, star; celebridad; célébrité, vedette; celebrità; Berühmtheit, Promi
ídolo | fam: idolatrar, idolatria | tr: idol; ídolo; idole; idolo; Idol
subcelebridade | is: celebridade
ex-BBB | is: celebridade
socialite | is: celebridade
diva | is: celebridade
galã | is: celebridade | fam: galante, galanteio | tr: heartthrob; galán; jeune premier; rubacuori; Frauenschwarm
miss, rainha da beleza | g: mister | is: pessoa | tr: beauty queen; reina de belleza; reine de beauté; reginetta; Schönheitskönigin
Miss Universo | is: miss
Miss Brasil | is: miss
rainha de bateria, madrinha de bateria | is: pessoa
rico, ricaço, abastado, endinheirado | g: rica, ricaça | is: pessoa | fam: riqueza, enriquecer | tr: rich; rico; riche; ricco; Reicher
milionário | g: milionária | is: rico | fam: milhão | tr: millionaire; millonario; millionnaire; milionario; Millionär
multimilionário | g: multimilionária | is: milionário
bilionário | g: bilionária | is: milionário | fam: bilhão | tr: billionaire; multimillonario; milliardaire; miliardario; Milliardär
magnata | is: rico | tr: tycoon; magnate; magnat; magnate; Magnat
pobre | is: pessoa | fam: pobreza, empobrecer, paupérrimo | tr: poor; pobre; pauvre; povero; Armer
ativista, militante | is: pessoa, ativista (profissao) | fam: ativismo, ativo | tr: activist; activista; activiste, militant; attivista; Aktivist
ambientalista, ecologista | is: ativista, ambientalista (profissao) | fam: ambiente, ambiental | tr: environmentalist; ambientalista; écologiste; ambientalista; Umweltschützer
feminista | is: ativista | fam: feminismo, feminino, fêmea | tr: feminist; feminista; féministe; femminista; Feministin
pacifista | is: ativista | fam: paz, pacífico | tr: pacifist; pacifista; pacifiste; pacifista; Pazifist
abolicionista | is: ativista | fam: abolição, abolir | tr: abolitionist; abolicionista; abolitionniste; abolizionista; Abolitionist
sufragista | is: feminista
manifestante | is: pessoa | fam: manifestação | tr: protester; manifestante; manifestant; manifestante; Demonstrant
grevista | is: pessoa
patriota | is: pessoa | fam: pátria, patriotismo | tr: patriot; patriota; patriote; patriota; Patriot
comunista | is: pessoa, socialista | fam: comunismo | tr: communist; comunista; communiste; comunista; Kommunist
socialista | is: pessoa, esquerdista | fam: socialismo, social | tr: socialist; socialista; socialiste; socialista; Sozialist
capitalista | is: pessoa | fam: capital, capitalismo | tr: capitalist; capitalista; capitaliste; capitalista; Kapitalist
anarquista | is: pessoa | fam: anarquia | tr: anarchist; anarquista; anarchiste; anarchico; Anarchist
fascista | is: pessoa | fam: fascismo | tr: fascist; fascista; fasciste; fascista; Faschist
nazista, nazi | is: pessoa, fascista | fam: nazismo | tr: Nazi; nazi; nazi; nazista; Nazi
conservador | g: conservadora | is: pessoa
liberal | is: pessoa
democrata | is: pessoa
republicano | g: republicana | is: pessoa
esquerdista | is: pessoa
petista | is: pessoa
bolsonarista | is: pessoa
racista | is: pessoa
machista | is: pessoa

# Types
gênio, superdotado, prodígio | g: gênia, superdotada | is: pessoa | fam: genial, genialidade | tr: genius; genio; génie; genio; Genie
sábio, erudito | g: sábia, erudita | is: pessoa | fam: sabedoria, saber | tr: sage, wise man; sabio; sage; saggio; Weiser
intelectual | is: pessoa | fam: intelecto | tr: intellectual; intelectual; intellectuel; intellettuale; Intellektueller
nerd, CDF, geek | is: pessoa | fam: nerdice | tr: nerd; empollón; intello; secchione; Streber
otaku | is: pessoa
cosplayer | is: pessoa
hippie, riponga, bicho-grilo | is: pessoa | tr: hippie; jipi; hippie; hippy; Hippie
punk | is: pessoa | tr: punk; punki; punk; punk; Punker
emo | is: pessoa
gótico | g: gótica | is: pessoa | tr: goth; gótico; gothique; dark; Grufti
hipster | is: pessoa
roqueiro, rockeiro | g: roqueira, rockeira | is: pessoa | fam: rock | tr: rocker; roquero; rockeur; rockettaro; Rocker
metaleiro, headbanger | g: metaleira | is: roqueiro
rastafári, rasta | is: pessoa
mauricinho, playboy, filhinho de papai | g: patricinha, filhinha de papai | is: pessoa | tr: preppy; pijo; fils à papa; figlio di papà; Schnösel
malandro | g: malandra | is: pessoa | fam: malandragem | tr: rascal; pícaro; filou; furfante; Gauner
boêmio | g: boêmia | is: pessoa | fam: boemia | tr: bohemian; bohemio; bohème; bohémien; Bohemien
bêbado, bebum, ébrio, pinguço, cachaceiro, beberrão, embriagado | g: bêbada, pinguça, cachaceira | is: pessoa | fam: beber, bebida, bebedeira, embebedar | tr: drunk; borracho; ivrogne; ubriaco; Betrunkener
viciado, dependente químico, toxicodependente, drogado | g: viciada, drogada | is: pessoa | fam: vício | tr: addict; adicto; accro; tossicodipendente; Süchtiger
alcoólatra, alcoólico | g: alcoólica | is: viciado | fam: álcool | tr: alcoholic; alcohólico; alcoolique; alcolizzato; Alkoholiker
fumante, fumador, tabagista | g: fumadora | is: pessoa | fam: fumar, fumo, fumaça | tr: smoker; fumador; fumeur; fumatore; Raucher
vegetariano | g: vegetariana | is: pessoa | fam: vegetal | tr: vegetarian; vegetariano; végétarien; vegetariano; Vegetarier
vegano | g: vegana | is: vegetariano | fam: veganismo | tr: vegan; vegano; végan; vegano; Veganer
guloso, comilão, glutão | g: gulosa, comilona, glutona | is: pessoa | fam: gula, guloseima | tr: glutton; glotón; gourmand; goloso; Vielfraß
chocólatra | is: pessoa
mentiroso, loroteiro | g: mentirosa | is: pessoa | fam: mentira, mentir | tr: liar; mentiroso; menteur; bugiardo; Lügner
fofoqueiro, mexeriqueiro, futriqueiro, linguarudo | g: fofoqueira, mexeriqueira, futriqueira | is: pessoa | fam: fofoca | tr: gossip; chismoso; commère; pettegolo; Klatschmaul
preguiçoso | g: preguiçosa | is: pessoa | fam: preguiça | tr: lazy; perezoso; paresseux; pigro; Faulpelz
dorminhoco | g: dorminhoca | is: pessoa | fam: dormir | tr: sleepyhead; dormilón; dormeur; dormiglione; Schlafmütze
sonâmbulo | g: sonâmbula | is: pessoa | fam: sono, sonambulismo | tr: sleepwalker; sonámbulo; somnambule; sonnambulo; Schlafwandler
pão-duro, mão de vaca, avarento, sovina, muquirana, unha de fome | g: avarenta | is: pessoa | tr: miser, cheapskate; tacaño; avare, radin; tirchio; Geizhals
covarde, medroso, cobarde | g: medrosa | is: pessoa | fam: covardia | tr: coward; cobarde; lâche; codardo; Feigling
valentão, brigão | g: valentona, brigona | is: pessoa | fam: valente | tr: bully; matón; brute; bullo; Rowdy
puxa-saco, bajulador, baba-ovo | g: bajuladora | is: pessoa | tr: bootlicker; adulador; lèche-bottes; leccapiedi; Schleimer
trapaceiro, batoteiro | g: trapaceira | is: pessoa | fam: trapaça | tr: cheater; tramposo; tricheur; imbroglione; Schummler
mulherengo, paquerador, namorador, sedutor, garanhão | g: paqueradora, namoradeira | is: pessoa | fam: mulher | tr: womanizer; mujeriego; dragueur; donnaiolo; Frauenheld
tagarela | is: pessoa | tr: chatterbox; parlanchín; bavard; chiacchierone; Plappermaul
louco, maluco, doido, insano | g: louca, maluca, doida, insana | is: pessoa | fam: loucura, enlouquecer | tr: madman, crazy; loco; fou; pazzo; Verrückter
bobo, tolo, idiota, otário, trouxa | g: boba, tola, otária | is: pessoa | fam: bobagem, bobeira | tr: fool; tonto; idiot; sciocco; Narr
sortudo | g: sortuda | is: pessoa | fam: sorte | tr: lucky; suertudo; chanceux; fortunato; Glückspilz
azarado, pé-frio | g: azarada | is: pessoa | fam: azar | tr: unlucky; gafe; malchanceux; sfortunato; Pechvogel
sonhador | g: sonhadora | is: pessoa | fam: sonho | tr: dreamer; soñador; rêveur; sognatore; Träumer
otimista, optimista | is: pessoa | fam: otimismo, ótimo | tr: optimist; optimista; optimiste; ottimista; Optimist
pessimista | is: pessoa | fam: pessimismo, péssimo | tr: pessimist; pesimista; pessimiste; pessimista; Pessimist
hipocondríaco | g: hipocondríaca | is: pessoa
perfeccionista | is: pessoa
nudista, naturista | is: pessoa
analfabeto, iletrado | g: analfabeta | is: pessoa | fam: alfabeto | tr: illiterate; analfabeto; analphabète; analfabeta; Analphabet
poliglota | is: pessoa | tr: polyglot; políglota; polyglotte; poliglotta; Polyglott
autodidata | is: pessoa
canhoto, esquerdino | g: canhota | is: pessoa | tr: left-handed, lefty; zurdo; gaucher; mancino; Linkshänder
destro | g: destra | is: pessoa | tr: right-handed; diestro; droitier; destrorso; Rechtshänder
ambidestro | g: ambidestra | is: pessoa
careca, calvo | g: calva | is: pessoa | tr: bald; calvo; chauve; calvo; Glatzkopf
loiro, louro | g: loira, loura | is: pessoa | tr: blond, blonde; rubio; blond; biondo; Blondine
ruivo | g: ruiva | is: pessoa | tr: redhead; pelirrojo; roux; rosso; Rothaariger
moreno | g: morena | is: pessoa | tr: brunette; moreno; brun; bruno; Brünette
albino | g: albina | is: pessoa | fam: albinismo | tr: albino; albino; albinos; albino; Albino
barbudo | g: barbuda | is: pessoa
corcunda | is: pessoa | tr: hunchback; jorobado; bossu; gobbo; Buckliger
anão | g: anã | fam: nanismo, nanico | tr: dwarf; enano; nain; nano; Zwerg
pessoa com deficiência, deficiente, PCD | is: pessoa | tr: disabled; discapacitado; handicapé; disabile; Behinderter
cego, deficiente visual | g: cega | is: pessoa com deficiência | fam: cegueira, cegar | tr: blind; ciego; aveugle; cieco; Blinder
surdo, deficiente auditivo | g: surda | is: pessoa com deficiência | fam: surdez, ensurdecer | tr: deaf; sordo; sourd; sordo; Gehörloser
mudo | g: muda | is: pessoa com deficiência | fam: mudez, emudecer | tr: mute; mudo; muet; muto; Stummer
cadeirante | is: pessoa com deficiência | fam: cadeira | tr: wheelchair user; ; ; ; Rollstuhlfahrer
paraplégico | g: paraplégica | is: pessoa com deficiência
tetraplégico | g: tetraplégica | is: pessoa com deficiência
autista | is: pessoa
daltônico | g: daltônica | is: pessoa | fam: daltonismo | tr: colorblind; daltónico; daltonien; daltonico; Farbenblinder
míope | is: pessoa
gago | g: gaga | is: pessoa | fam: gagueira, gaguejar | tr: stutterer; tartamudo; bègue; balbuziente; Stotterer
diabético | g: diabética | is: pessoa
homossexual, gay | is: pessoa | tr: homosexual; homosexual; homosexuel; omosessuale; Homosexueller
lésbica | is: homossexual
bissexual | is: pessoa
heterossexual, hétero | is: pessoa
transgênero, trans, transexual | is: pessoa
travesti | is: pessoa

# Creeds
devoto, fiel | g: devota | is: pessoa | fam: devoção | tr: devotee, believer; devoto; dévot; devoto; Gläubiger
cristão | g: cristã | is: pessoa | fam: Cristo, cristianismo | tr: Christian; cristiano; chrétien; cristiano; Christ
católico | g: católica | is: cristão | fam: catolicismo | tr: Catholic; católico; catholique; cattolico; Katholik
evangélico, protestante, crente | g: evangélica | is: cristão | fam: evangelho | tr: Protestant; evangélico; évangélique; evangelico; Protestant
adventista | is: evangélico
luterano | g: luterana | is: evangélico
metodista | is: evangélico
mórmon | is: cristão
testemunha de Jeová | is: cristão
coroinha | is: católico | tr: altar boy; monaguillo; enfant de chœur; chierichetto; Messdiener
judeu, hebreu, israelita | g: judia, hebreia | is: pessoa | fam: judaísmo, judaico | tr: Jew; judío; juif; ebreo; Jude
muçulmano, islâmico, maometano | g: muçulmana, islâmica | is: pessoa | tr: Muslim; musulmán; musulman; musulmano; Moslem
budista | is: pessoa | fam: Buda, budismo | tr: Buddhist; budista; bouddhiste; buddista; Buddhist
hindu, hinduísta | is: pessoa
espírita, kardecista | is: pessoa
umbandista | is: pessoa
ateu, ateísta | g: ateia | is: pessoa | fam: ateísmo | tr: atheist; ateo; athée; ateo; Atheist
agnóstico | g: agnóstica | is: pessoa
pagão | g: pagã | is: pessoa
herege | is: pessoa
pecador | g: pecadora | is: pessoa | fam: pecado | tr: sinner; pecador; pécheur; peccatore; Sünder
maçom | is: pessoa | fam: maçonaria | tr: Freemason; masón; franc-maçon; massone; Freimaurer

# Peoples
indígena, índio, ameríndio, silvícola | g: índia | is: pessoa | fam: indigenista | tr: Indian, indigenous; indio; indien; indiano; Indianer
tupi | is: indígena
guarani | is: indígena
ianomâmi, yanomami | is: indígena
xavante | is: indígena
pataxó | is: indígena
caiapó, kayapó | is: indígena
tupinambá | is: indígena
tupiniquim | is: indígena
apache | is: indígena
sioux | is: indígena
cherokee | is: indígena
navajo | is: indígena
moicano | g: moicana | is: indígena
asteca | is: indígena | tr: Aztec; azteca; aztèque; azteco; Azteke
inca | is: indígena | tr: Inca; inca; inca; inca; Inka
maia | is: indígena | tr: Maya; maya; maya; maya; Maya
esquimó, inuíte | is: pessoa, indígena | tr: Eskimo, Inuit; esquimal; esquimau; eschimese; Eskimo
aborígene | is: pessoa
cigano | g: cigana | is: pessoa | tr: gypsy; gitano; gitan, tsigane; zingaro; Zigeuner
beduíno | g: beduína | is: nômade, árabe
caboclo | g: cabocla | is: pessoa
mestiço | g: mestiça | is: pessoa
romano | g: romana | is: pessoa | fam: Roma | tr: Roman; romano; romain; romano; Römer
egípcio | g: egípcia | is: pessoa, africano | fam: Egito | tr: Egyptian; egipcio; égyptien; egiziano; Ägypter
celta | is: pessoa, europeu
gaulês | g: gaulesa | is: celta
huno | g: huna | is: bárbaro, nômade
brasileiro | g: brasileira | is: pessoa | fam: Brasil | tr: Brazilian; brasileño; brésilien; brasiliano; Brasilianer
carioca | is: brasileiro
paulista | is: brasileiro
paulistano | g: paulistana | is: paulista
gaúcho | g: gaúcha | is: brasileiro
capixaba | is: brasileiro
mineiro (de Minas Gerais) | g: mineira | is: brasileiro
nordestino | g: nordestina | is: brasileiro
baiano | g: baiana | is: nordestino
cearense | is: nordestino
pernambucano | g: pernambucana | is: nordestino
paraibano | g: paraibana | is: nordestino

# Appearance, temper and circumstance
gordo, obeso, gorducho | g: gorda, obesa, gorducha | is: pessoa | fam: gordura, engordar | tr: fat; gordo; gros; grasso; Dicker
magro, magrelo, magricela | g: magra, magrela | is: pessoa | fam: magreza, emagrecer | tr: skinny; flaco; maigre; magro; Dünner
baixinho, nanico | g: baixinha, nanica | is: pessoa
banguela (sem dentes), desdentado | g: desdentada | is: pessoa
caolho | g: caolha | is: pessoa
tímido | g: tímida | is: pessoa | fam: timidez | tr: shy; tímido; timide; timido; Schüchterner
curioso, bisbilhoteiro, xereta, enxerido | g: curiosa, bisbilhoteira, enxerida | is: pessoa | fam: curiosidade | tr: nosy; curioso; curieux; curioso; Neugieriger
ciumento | g: ciumenta | is: pessoa | fam: ciúme | tr: jealous; celoso; jaloux; geloso; Eifersüchtiger
invejoso | g: invejosa | is: pessoa | fam: inveja | tr: envious; envidioso; envieux; invidioso; Neider
egoísta | is: pessoa | fam: ego, egoísmo | tr: selfish; egoísta; égoïste; egoista; Egoist
hipócrita | is: pessoa | fam: hipocrisia | tr: hypocrite; hipócrita; hypocrite; ipocrita; Heuchler
vaidoso | g: vaidosa | is: pessoa | fam: vaidade | tr: vain; vanidoso; vaniteux; vanitoso; Eitler
narcisista | is: pessoa
esnobe | is: pessoa
rabugento, ranzinza, resmungão | g: rabugenta, resmungona | is: pessoa
teimoso, cabeça-dura | g: teimosa | is: pessoa
brincalhão, gozador, piadista | g: brincalhona, gozadora | is: pessoa
chorão (que chora) | g: chorona | is: pessoa
sabichão, sabe-tudo | g: sabichona | is: pessoa
caloteiro | g: caloteira | is: devedor
vagabundo, vadio | is: pessoa
sedentário | g: sedentária | is: pessoa
consumista | is: pessoa
fanático | g: fanática | is: pessoa
extremista, radical | is: pessoa
cético | g: cética | is: pessoa
idealista | is: pessoa
visionário | g: visionária | is: pessoa
apaixonado | g: apaixonada | is: pessoa
bode expiatório | is: pessoa, vítima
cobaia | is: pessoa
porta-voz | is: pessoa
representante | is: pessoa
responsável | is: pessoa
acompanhante | is: pessoa
beneficiário | g: beneficiária | is: pessoa
portador | g: portadora | is: pessoa
simpatizante, apoiador, apoiante | g: apoiadora | is: pessoa
conterrâneo, compatriota | g: conterrânea | is: pessoa
colono | g: colona | is: pessoa

# Nationalities
europeu | g: europeia | is: pessoa | fam: Europa | tr: European; europeo; européen; europeo; Europäer
africano | g: africana | is: pessoa | fam: África | tr: African; africano; africain; africano; Afrikaner
asiático | g: asiática | is: pessoa | fam: Ásia | tr: Asian; asiático; asiatique; asiatico; Asiat
português, lusitano, luso | g: portuguesa, lusitana, lusa | is: europeu | fam: Portugal | tr: Portuguese; portugués; portugais; portoghese; Portugiese
espanhol | g: espanhola | is: europeu | fam: Espanha, hispânico | tr: Spaniard, Spanish; español; espagnol; spagnolo; Spanier
francês | g: francesa | is: europeu | fam: França | tr: Frenchman, French; francés; français; francese; Franzose
italiano | g: italiana | is: europeu | fam: Itália | tr: Italian; italiano; italien; italiano; Italiener
alemão | g: alemã | is: europeu | fam: Alemanha | tr: German; alemán; allemand; tedesco; Deutscher
inglês | g: inglesa | is: britânico | fam: Inglaterra | tr: Englishman, English; inglés; anglais; inglese; Engländer
holandês, neerlandês | g: holandesa, neerlandesa | is: europeu | fam: Holanda
grego | g: grega | is: europeu | fam: Grécia | tr: Greek; griego; grec; greco; Grieche
russo | g: russa | is: europeu | fam: Rússia | tr: Russian; ruso; russe; russo; Russe
japonês, nipônico | g: japonesa, nipônica | is: asiático | fam: Japão | tr: Japanese; japonés; japonais; giapponese; Japaner
chinês | g: chinesa | is: asiático | fam: China | tr: Chinese; chino; chinois; cinese; Chinese
coreano | g: coreana | is: asiático | fam: Coreia
indiano | g: indiana | is: asiático | fam: Índia
árabe | is: pessoa | fam: Arábia | tr: Arab; árabe; arabe; arabo; Araber
angolano | g: angolana | is: africano | fam: Angola
americano, norte-americano, estadunidense, ianque | g: americana, norte-americana | is: pessoa | fam: América | tr: American; estadounidense; américain; americano; Amerikaner
mexicano | g: mexicana | is: pessoa | fam: México | tr: Mexican; mexicano; mexicain; messicano; Mexikaner
argentino | g: argentina | is: pessoa | tr: Argentine; argentino; argentin; argentino; Argentinier

# Parts in a dealing or an outlook
observador | g: observadora | is: pessoa
interlocutor | g: interlocutora | is: pessoa
substituto, suplente | g: substituta | is: pessoa
praticante | is: pessoa
ocupante | is: pessoa
anunciante | is: pessoa
contratante | is: pessoa
cotista | is: pessoa
signatário | g: signatária | is: pessoa
idealizador | g: idealizadora | is: pessoa
conhecedor, entendido | g: conhecedora | is: especialista
autoridade | is: pessoa
VIP | is: pessoa
estreante | is: novato
desafiante | is: competidor
vice-campeão | g: vice-campeã | is: finalista
anônimo | g: anônima | is: pessoa
desaparecido | g: desaparecida | is: pessoa
suicida | is: pessoa
bilíngue | is: pessoa
aldeão | g: aldeã | is: morador
ilhéu, insular | g: ilhoa | is: morador
terráqueo | g: terráquea | is: pessoa
proletário | g: proletária | is: trabalhador
altruísta | is: pessoa
oportunista, aproveitador | g: aproveitadora | is: pessoa
interesseiro | g: interesseira | is: pessoa
manipulador | g: manipuladora | is: pessoa
exibicionista | is: pessoa
masoquista | is: pessoa
sádico | g: sádica | is: pessoa
maníaco | g: maníaca | is: louco
puritano, moralista | g: puritana | is: pessoa
humanista | is: pessoa
nacionalista | is: pessoa
progressista | is: pessoa
reacionário | g: reacionária | is: conservador
populista | is: pessoa
demagogo | g: demagoga | is: pessoa
libertário | g: libertária | is: pessoa
marxista | is: comunista
bolchevique | is: comunista
sionista | is: pessoa
skinhead | is: pessoa
fundamentalista | is: extremista
xiita | is: muçulmano
sunita | is: muçulmano
mouro | g: moura | is: muçulmano
anglicano | g: anglicana | is: cristão
ortodoxo | g: ortodoxa | is: cristão
copta | is: cristão
batista | is: evangélico
presbiteriano | g: presbiteriana | is: evangélico
pentecostal | is: evangélico
fariseu | is: judeu

# Peoples by country and region
britânico | g: britânica | is: europeu
escocês | g: escocesa | is: britânico
galês | g: galesa | is: britânico
londrino | is: inglês
irlandês | g: irlandesa | is: europeu
belga | is: europeu
suíço | is: europeu
austríaco | g: austríaca | is: europeu
escandinavo, nórdico | g: escandinava, nórdica | is: europeu
sueco | g: sueca | is: escandinavo
norueguês | g: norueguesa | is: escandinavo
dinamarquês | g: dinamarquesa | is: escandinavo
finlandês | g: finlandesa | is: escandinavo
islandês | g: islandesa | is: escandinavo
polonês, polaco | g: polonesa, polaca | is: europeu
tcheco, checo | g: tcheca, checa | is: europeu
eslovaco | g: eslovaca | is: europeu
esloveno | g: eslovena | is: europeu
húngaro | g: húngara | is: europeu
romeno | g: romena | is: europeu
búlgaro | g: búlgara | is: europeu
sérvio | is: europeu
croata | is: europeu
albanês | g: albanesa | is: europeu
ucraniano | g: ucraniana | is: europeu
lituano | g: lituana | is: europeu
soviético | g: soviética | is: pessoa
moscovita | is: russo
parisiense | is: francês
normando | g: normanda | is: francês
catalão | g: catalã | is: espanhol
basco | g: basca | is: espanhol
galego | g: galega | is: espanhol
siciliano | g: siciliana | is: italiano
napolitano | g: napolitana | is: italiano
veneziano | is: italiano
bávaro | g: bávara | is: alemão
saxão | g: saxã | is: europeu
ateniense | is: grego
troiano | g: troiana | is: pessoa
turco | g: turca | is: pessoa
curdo | g: curda | is: asiático
armênio | is: asiático
israelense | is: asiático
palestino, palestiniano | g: palestiniana | is: árabe, asiático
libanês | g: libanesa | is: árabe, asiático
sírio | is: árabe, asiático
saudita | is: árabe, asiático
iraquiano | g: iraquiana | is: árabe, asiático
iraniano, persa | g: iraniana | is: asiático
afegão | g: afegã | is: asiático
paquistanês | g: paquistanesa | is: asiático
tibetano | g: tibetana | is: asiático
mongol | is: asiático
tailandês | g: tailandesa | is: asiático
vietnamita | is: asiático
filipino | is: asiático
indonésio | is: asiático
malaio | g: malaia | is: asiático
timorense | is: asiático
marroquino | g: marroquina | is: africano, árabe
argelino | g: argelina | is: africano, árabe
etíope | is: africano
queniano | g: queniana | is: africano
somali | is: africano
nigeriano | g: nigeriana | is: africano
senegalês | g: senegalesa | is: africano
congolês | g: congolesa | is: africano
moçambicano | g: moçambicana | is: africano
cabo-verdiano | g: cabo-verdiana | is: africano
guineense | is: africano
sul-africano | g: sul-africana | is: africano
zulu | is: africano
pigmeu | g: pigmeia | is: pessoa
australiano | g: australiana | is: pessoa
neozelandês | g: neozelandesa | is: pessoa
maori | is: neozelandês
canadense, canadiano | g: canadiana | is: pessoa
texano | g: texana | is: americano
havaiano | is: americano
cubano | g: cubana | is: pessoa
haitiano | g: haitiana | is: pessoa
jamaicano | g: jamaicana | is: pessoa
panamenho | g: panamenha | is: pessoa
guatemalteco | g: guatemalteca | is: pessoa
chileno | g: chilena | is: pessoa
uruguaio | g: uruguaia | is: pessoa
paraguaio | g: paraguaia | is: pessoa
boliviano | g: boliviana | is: pessoa
peruano | g: peruana | is: pessoa
colombiano | g: colombiana | is: pessoa
venezuelano | g: venezuelana | is: pessoa
equatoriano | g: equatoriana | is: pessoa
catarinense | is: brasileiro
paranaense | is: brasileiro
goiano | g: goiana | is: brasileiro
brasiliense | is: brasileiro
mato-grossense | is: brasileiro
paraense | is: brasileiro
amazonense | is: brasileiro
maranhense | is: nordestino
piauiense | is: nordestino
alagoano | g: alagoana | is: nordestino
sergipano | g: sergipana | is: nordestino
potiguar | is: nordestino
