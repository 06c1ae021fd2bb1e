format: 1
# Kin, couples, friends and ages of life.

[individuo]
pessoa, ser humano, humano, indivíduo, gente | fam: pessoal, humanidade | tr: person, human, people; persona; personne, humain; persona, umano; Person, Mensch

# Ages
homem, varão, gajo | g: mulher | is: pessoa | fam: homenzarrão, hominídeo, mulherada | tr: man, woman; hombre, mujer; homme, femme; uomo, donna; Mann, Frau
adulto, maior de idade, gente grande | g: adulta | is: pessoa | tr: adult, grown-up; adulto; adulte; adulto; Erwachsener
criança, petiz, pirralho, pimpolho, infante | g: pirralha, pimpolha | is: menor de idade | fam: criançada, criancice | tr: child, kid, children; niño; enfant; bambino; Kind
menor de idade, menor | is: pessoa | tr: minor; menor de edad; mineur; minorenne; Minderjähriger
bebê, neném, nenê, bebé, criança de colo | is: criança | tr: baby; bebé; bébé; bebè, bimbo; Baby, Säugling
recém-nascido, neonato | g: recém-nascida | is: bebê | tr: newborn; recién nacido; nouveau-né; neonato; Neugeborenes
prematuro, bebê prematuro | g: prematura | is: bebê | tr: preemie; prematuro; prématuré; prematuro; Frühchen
lactente | is: bebê
menino, garoto, guri, moleque, piá, miúdo, garotinho, curumim, gurizinho | g: menina, garota, guria, moleca, miúda, garotinha | is: criança | fam: meninada, meninice | tr: boy, girl; niño, niña, chico, chica; garçon, fille; bambino, bambina; Junge, Mädchen
jovem | is: pessoa | fam: juventude, juvenil, rejuvenescer | tr: youth, young; joven; jeune; giovane; Jugendlicher
rapaz, moço, mancebo, rapazote | g: moça, rapariga | is: jovem, homem | fam: rapaziada | tr: lad, boy, girl; muchacho, muchacha; garçon, fille; ragazzo, ragazza; Bursche, Mädchen
adolescente, teen, aborrecente | is: jovem, menor de idade | fam: adolescência | tr: teenager, adolescent; adolescente; adolescent, ado; adolescente; Teenager
pré-adolescente | is: menor de idade | tr: preteen; preadolescente; préadolescent; preadolescente;
debutante | is: adolescente | tr: debutante; quinceañera; débutante; debuttante; Debütantin
idoso, velho, ancião, velhinho, velhote, ~pessoa idosa | g: idosa, velha, anciã, velhinha, velhota | is: adulto | fam: idade | tr: elderly, old man, senior; anciano, viejo; vieillard, vieux; anziano, vecchio; Greis, Senior
centenário | g: centenária | is: idoso | tr: centenarian; centenario; centenaire; centenario; Hundertjähriger
octogenário | g: octogenária | is: idoso
sexagenário | g: sexagenária | is: idoso
quarentão | g: quarentona | is: adulto
cinquentão | g: cinquentona | is: adulto
coroa, ~pessoa de meia-idade | is: adulto
tiozão | g: tiazona | is: adulto
marmanjo | g: marmanja | is: adulto
senhor | g: senhora | is: adulto, homem | fam: senhorio, senhoria, senhorita | tr: sir, mister, madam; señor, señora; monsieur, madame; signore, signora; Herr, Frau
senhorita, donzela | is: jovem | tr: miss, maiden; señorita, doncella; mademoiselle; signorina; Fräulein
cavalheiro, gentleman | g: dama, madame | is: adulto, homem | fam: cavalheirismo | tr: gentleman, lady; caballero; gentilhomme, dame; gentiluomo; Gentleman, Dame
grávida, gestante, ~mulher grávida | is: pessoa | fam: gravidez, engravidar | tr: pregnant; embarazada; enceinte; incinta; Schwangere
lactante | is: mãe

# Kin
parente, familiar, ente querido | g: parenta | is: pessoa | fam: parentesco, parentela | tr: relative, kin; pariente; parent; parente; Verwandter
antepassado, ancestral, ascendente | g: antepassada | is: parente | tr: ancestor; antepasado; ancêtre; antenato; Vorfahr
descendente | is: parente | fam: descendência, descender | tr: descendant; descendiente; descendant; discendente; Nachkomme
pai, papai, genitor, progenitor, painho, papá, paizinho, paizão | g: mãe, mamãe, genitora, progenitora, mainha, mamã, mãezinha, mãezona | is: parente | fam: paterno, paternidade, paternal | tr: father, dad, daddy, mother, mom, mommy; padre, papá, madre, mamá; père, papa, mère, maman; padre, papà, babbo, madre, mamma; Vater, Mutter
pai adotivo, pai de criação | g: mãe adotiva, mãe de criação | is: pai
pai biológico | g: mãe biológica | is: pai
pai solteiro, pai solo | g: mãe solteira, mãe solo | is: pai
pai coruja | g: mãe coruja | is: pai
pai de família | g: mãe de família | is: pai
filho, rebento | g: filha | is: descendente | fam: filial, filiação, filhote, afilhado | tr: son, daughter; hijo, hija; fils, fille; figlio, figlia; Sohn, Tochter
filho único | g: filha única | is: filho | tr: only child; hijo único; enfant unique; figlio unico; Einzelkind
filho adotivo, filho de criação | g: filha adotiva, filha de criação | is: filho
caçula, filho caçula, ~filho mais novo, ~irmão mais novo, irmão caçula | g: ~filha mais nova, ~irmã mais nova | is: filho, irmão | tr: youngest; benjamín; benjamin, cadet; ultimogenito; Nesthäkchen
primogênito, ~filho mais velho, ~irmão mais velho | g: primogênita, ~filha mais velha, ~irmã mais velha | is: filho, irmão | tr: firstborn; primogénito; aîné; primogenito; Erstgeborener
bastardo, ~filho bastardo | g: bastarda | is: filho | tr: bastard; bastardo; bâtard; bastardo; Bastard
irmão, mano, maninho | g: irmã, mana, maninha | is: parente | fam: irmandade, irmanar | tr: brother, sister, sibling; hermano, hermana; frère, sœur; fratello, sorella; Bruder, Schwester
meio-irmão | g: meia-irmã | is: irmão | tr: half-brother; medio hermano; demi-frère; fratellastro; Halbbruder
gêmeo, irmão gêmeo | g: gêmea, irmã gêmea | is: irmão | fam: gemelar, trigêmeo | tr: twin; gemelo, mellizo; jumeau; gemello; Zwilling
gêmeo siamês, irmão siamês | g: gêmea siamesa | is: gêmeo
gêmeo idêntico, univitelino | g: gêmea idêntica | is: gêmeo
trigêmeo | g: trigêmea | is: gêmeo | tr: triplet; trillizo; triplé; trigemino; Drilling
quadrigêmeo | g: quadrigêmea | is: gêmeo
avô, vovô, vô, voinho, vozinho | g: avó, vovó, vó, voinha, vovozinha, vozinha | is: antepassado | fam: bisavô, trisavô, tataravô, bisavó, avoengo | tr: grandfather, grandpa, grandmother, grandma, granny; abuelo, abuela; grand-père, grand-mère; nonno, nonna; Großvater, Opa, Großmutter, Oma
avô materno | g: avó materna | is: avô
avô paterno | g: avó paterna | is: avô
bisavô, bisa, biso, bisavozinho | g: bisavó | is: antepassado | tr: great-grandfather, great-grandmother; bisabuelo, bisabuela; arrière-grand-père; bisnonno, bisnonna; Urgroßvater
tataravô, tetravô | g: tataravó, tetravó | is: antepassado | tr: great-great-grandfather; tatarabuelo; trisaïeul; trisavolo; Ururgroßvater
trisavô | g: trisavó | is: antepassado
neto, netinho | g: neta, netinha | is: descendente | fam: bisneto, tataraneto | tr: grandson, granddaughter, grandchild; nieto, nieta; petit-fils, petite-fille; nipote; Enkel, Enkelin
bisneto | g: bisneta | is: descendente | tr: great-grandson; bisnieto; arrière-petit-fils; pronipote; Urenkel
tataraneto, tetraneto | g: tataraneta | is: descendente | tr: great-great-grandson; tataranieto; ; ; Ururenkel
tio, titio | g: tia, titia | is: parente | fam: tiozão | tr: uncle, aunt; tío, tía; oncle, tante; zio, zia; Onkel, Tante
tio-avô | g: tia-avó | is: tio | tr: great-uncle; tío abuelo; grand-oncle; prozio; Großonkel
sobrinho | g: sobrinha | is: parente | tr: nephew, niece; sobrino, sobrina; neveu, nièce; nipote; Neffe, Nichte
primo | g: prima | is: parente | tr: cousin; primo; cousin, cousine; cugino, cugina; Cousin, Vetter
primo-irmão, primo de primeiro grau | g: prima-irmã | is: primo
primo de segundo grau | g: prima de segundo grau | is: primo
sogro | g: sogra | is: parente | tr: father-in-law, mother-in-law; suegro, suegra; beau-père, belle-mère; suocero, suocera; Schwiegervater, Schwiegermutter
genro | g: nora | is: parente | tr: son-in-law, daughter-in-law; yerno, nuera; gendre, belle-fille; genero, nuora; Schwiegersohn, Schwiegertochter
cunhado | g: cunhada | is: parente | fam: concunhado | tr: brother-in-law, sister-in-law; cuñado, cuñada; beau-frère, belle-sœur; cognato, cognata; Schwager, Schwägerin
concunhado | g: concunhada | is: parente
padrasto | g: madrasta | is: parente | tr: stepfather, stepmother; padrastro, madrastra; beau-père, marâtre; patrigno, matrigna; Stiefvater, Stiefmutter
enteado | g: enteada | is: parente | tr: stepson, stepdaughter; hijastro; beau-fils; figliastro; Stiefsohn
patriarca | g: matriarca | is: parente | fam: patriarcal, patriarcado | tr: patriarch, matriarch; patriarca; patriarche; patriarca; Patriarch
marido, esposo, cônjuge, consorte | g: esposa | is: parente | fam: marital | tr: husband, wife, spouse; esposo, esposa; mari, époux, épouse; marito, moglie; Ehemann, Ehefrau

# Couples and friends
padrinho, dindo | g: madrinha, dinda | is: pessoa | fam: apadrinhar | tr: godfather, godmother; padrino, madrina; parrain, marraine; padrino, madrina; Pate, Patin
padrinho de casamento | g: madrinha de casamento | is: padrinho
padrinho de batismo | g: madrinha de batismo | is: padrinho
afilhado | g: afilhada | is: pessoa | fam: filho | tr: godson, goddaughter; ahijado; filleul; figlioccio; Patenkind
compadre, cumpadre | g: comadre, cumadre | is: pessoa | fam: compadrio | tr: ; compadre; compère; compare; Gevatter
órfão | g: órfã | is: pessoa | fam: orfanato, orfandade | tr: orphan; huérfano; orphelin; orfano; Waise
herdeiro | g: herdeira | is: pessoa | fam: herança, herdar, hereditário | tr: heir, heiress; heredero; héritier; erede; Erbe
sucessor | g: sucessora | is: pessoa | fam: sucessão, suceder | tr: successor; sucesor; successeur; successore; Nachfolger
antecessor, predecessor | g: antecessora, predecessora | is: pessoa | tr: predecessor; antecesor; prédécesseur; predecessore; Vorgänger
noivo, nubente | g: noiva | is: pessoa | fam: noivado, noivar | tr: groom, bride, fiancé; novio, novia; fiancé, mariée; sposo, sposa; Bräutigam, Braut
namorado | g: namorada | is: pessoa | fam: namoro, namorar, enamorado, namoradeira | tr: boyfriend, girlfriend; novio, novia; petit ami, copine; fidanzato, fidanzata; Freund, Freundin
ex, ex-namorado | g: ex-namorada | is: pessoa | tr: ex-boyfriend; exnovio; ex-copain; ex fidanzato; Exfreund
ex-marido, ex-esposo | g: ex-mulher, ex-esposa | is: pessoa | tr: ex-husband, ex-wife; exmarido; ex-mari; ex marito; Exmann
amante | is: pessoa | fam: amar, amor | tr: lover, mistress; amante; amant, maîtresse; amante; Liebhaber, Geliebte
paquera, crush | is: pessoa | fam: paquerar, paquerador | tr: crush; ligue; béguin; cotta; Schwarm
ficante, peguete | is: pessoa
pretendente | is: pessoa | fam: pretender | tr: suitor; pretendiente; prétendant; pretendente; Verehrer
alma gêmea, cara-metade, metade da laranja | is: pessoa | tr: soulmate; alma gemela; âme sœur; anima gemella; Seelenverwandter
casal | is: pessoa | fam: casar, acasalar | tr: couple; pareja; couple; coppia; Paar
solteiro | g: solteira | is: pessoa | fam: solteirice | tr: single, bachelor; soltero; célibataire; celibe, scapolo; Junggeselle
solteirão | g: solteirona | is: solteiro | tr: spinster; solterón; vieux garçon; zitella;
casado | g: casada | is: pessoa | fam: casar, casamento | tr: married; casado; marié; sposato; Verheirateter
recém-casado | g: recém-casada | is: casado
divorciado, desquitado | g: divorciada, desquitada | is: pessoa | fam: divórcio | tr: divorcee; divorciado; divorcé; divorziato; Geschiedener
viúvo | g: viúva | is: pessoa | fam: viuvez, enviuvar | tr: widower, widow; viudo, viuda; veuf, veuve; vedovo, vedova; Witwer, Witwe
dama de honra, daminha, daminha de honra, dama de honor | is: pessoa | tr: bridesmaid; dama de honor; demoiselle d'honneur; damigella; Brautjungfer
pajem | is: pessoa | tr: page; paje; page; paggio; Page
amigo, camarada, parça, chapa, amigão | g: amiga | is: pessoa | fam: amizade, amigável, amistoso, inimigo | tr: friend, buddy, pal; amigo; ami, amie; amico, amica; Freund
melhor amigo, amigo do peito, BFF | g: melhor amiga | is: amigo | tr: best friend; mejor amigo; meilleur ami; migliore amico; bester Freund
amigo de infância | g: amiga de infância | is: amigo
amigo colorido | g: amiga colorida | is: amigo
amigo virtual | g: amiga virtual | is: amigo
amigo imaginário | g: amiga imaginária | is: amigo | tr: imaginary friend; amigo imaginario; ami imaginaire; amico immaginario; imaginärer Freund
amigo secreto, amigo oculto | g: amiga secreta, amiga oculta | is: pessoa | tr: secret Santa; amigo invisible; ; ; Wichtel
amigo da onça | g: amiga da onça | is: pessoa
confidente | is: pessoa | fam: confidência | tr: confidant; confidente; confident; confidente; Vertrauter
colega | is: pessoa | fam: coleguismo | tr: colleague, classmate; colega; collègue; collega; Kollege
colega de trabalho | is: colega
colega de classe, colega de turma, colega de escola, colega de sala | is: colega
colega de quarto | is: colega
companheiro, parceiro | g: companheira, parceira | is: pessoa | fam: companhia, acompanhar | tr: companion, partner; compañero; compagnon, partenaire; compagno; Gefährte, Partner
inimigo, desafeto | g: inimiga | is: pessoa | fam: inimizade, amigo | tr: enemy, foe; enemigo; ennemi; nemico; Feind
arqui-inimigo, nêmesis | g: arqui-inimiga | is: inimigo
adversário, rival, oponente, concorrente, opositor | g: adversária, opositora | is: pessoa | fam: adverso | tr: opponent, rival; adversario; adversaire; avversario; Gegner
aliado | g: aliada | is: pessoa | fam: aliança, aliar | tr: ally; aliado; allié; alleato; Verbündeter
vizinho | g: vizinha | is: pessoa | fam: vizinhança, avizinhar | tr: neighbor, neighbour; vecino; voisin; vicino; Nachbar
conhecido | g: conhecida | is: pessoa | tr: acquaintance; conocido; connaissance; conoscente; Bekannter
desconhecido, estranho | g: desconhecida, estranha | is: pessoa | tr: stranger; desconocido; inconnu; sconosciuto; Fremder
xará, homônimo | g: homônima | is: pessoa | tr: namesake; tocayo; homonyme; omonimo; Namensvetter
sósia | is: pessoa | tr: lookalike; doble; sosie; sosia; Doppelgänger
sobrinho-neto | g: sobrinha-neta | is: sobrinho
celibatário | g: celibatária | is: solteiro
concubina | g: concubino | is: amante
barriga de aluguel | is: pessoa
fulano, sicrano, beltrano | g: fulana, sicrana, beltrana | is: pessoa
