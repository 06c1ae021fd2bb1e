format: 1
# Kinds of sacred, mythical and fictional being.

[individuo]

# Fiction
personagem, personagem fictício | tr: character; personaje; personnage; personaggio; Figur
protagonista, personagem principal | is: personagem | fam: protagonismo | tr: protagonist; protagonista; protagoniste; protagonista; Hauptfigur
coadjuvante | is: personagem
herói | g: heroína | fam: heroico, heroísmo | tr: hero, heroine; héroe; héros, héroïne; eroe, eroina; Held, Heldin
super-herói | g: super-heroína | is: herói, personagem | fam: herói, heroico, heroísmo | tr: superhero; superhéroe; super-héros; supereroe; Superheld
anti-herói | g: anti-heroína | is: personagem | tr: antihero; antihéroe; antihéros; antieroe; Antiheld
mocinho | g: mocinha | is: herói, personagem
vilão, antagonista, malvado | g: vilã, malvada | is: personagem | fam: vilania | tr: villain; villano; méchant; cattivo; Bösewicht
supervilão | g: supervilã | is: vilão | tr: supervillain; supervillano; super-vilain; supercattivo; Superschurke
~vilão da Disney | g: ~vilã da Disney | is: vilão, personagem da Disney
~vilão de novela | g: ~vilã de novela | is: vilão, personagem de novela
mascote | is: personagem | tr: mascot; mascota; mascotte; mascotte; Maskottchen
~personagem de desenho, ~personagem de desenho animado, ~personagem de animação | is: personagem | tr: cartoon character; personaje animado; personnage de dessin animé; personaggio animato; Zeichentrickfigur
~personagem de quadrinhos, ~personagem de gibi, ~personagem de HQ | is: personagem | tr: comic character; personaje de cómic; personnage de bande dessinée; personaggio dei fumetti; Comicfigur
~personagem de filme, ~personagem de cinema | is: personagem | tr: movie character; personaje de película; personnage de film; personaggio di film; Filmfigur
~personagem de TV, ~personagem de televisão | is: personagem
~personagem de série | is: personagem de TV
~personagem de novela | is: personagem de TV
~personagem de livro, ~personagem literário | is: personagem
~personagem de conto de fadas | is: personagem
~personagem de videogame, ~personagem de jogo, ~personagem de game | is: personagem
~personagem de anime, ~personagem de mangá | is: personagem de desenho
~personagem da Disney | is: personagem de desenho
~personagem da Pixar | is: personagem da Disney
princesa da Disney, ~princesa Disney | is: princesa, personagem da Disney | tr: Disney princess; princesa Disney; princesse Disney; principessa Disney; Disney-Prinzessin
~personagem da Marvel | is: personagem de quadrinhos, personagem de filme
~personagem da DC | is: personagem de quadrinhos
~herói da Marvel, ~super-herói da Marvel | g: ~heroína da Marvel | is: super-herói, personagem da Marvel
~herói da DC, ~super-herói da DC | g: ~heroína da DC | is: super-herói, personagem da DC
Vingadores, Os Vingadores, Vingador, Avengers | is: herói da Marvel | tr: Avengers; Vengadores; Vengeurs; Vendicatori; Rächer
X-Men | is: herói da Marvel, mutante
Liga da Justiça | is: herói da DC | tr: Justice League; Liga de la Justicia; Ligue des justiciers; ; Gerechtigkeitsliga
Turma da Mônica, ~personagem da Turma da Mônica | is: personagem de quadrinhos, personagem de desenho
~personagem do Sítio do Picapau Amarelo, ~personagem do Sítio | is: personagem de livro, personagem de TV
~personagem do Chaves, ~turma do Chaves | is: personagem de série
~personagem de Harry Potter | is: personagem de livro, personagem de filme
~personagem de Star Wars | is: personagem de filme
Jedi, cavaleiro Jedi, mestre Jedi | is: personagem de Star Wars, guerreiro
Sith, lorde Sith | is: personagem de Star Wars, vilão
Pokémon | is: personagem de anime, personagem de videogame | fam: pokébola, pokédex
Looney Tunes | is: personagem de desenho
mutante | is: personagem | fam: mutação | tr: mutant; mutante; mutant; mutante; Mutant
ciborgue, cyborg | tr: cyborg; cíborg; cyborg; cyborg; Cyborg
clone | fam: clonar, clonagem | tr: clone; clon; clone; clone; Klon
extraterrestre, alienígena, ET, alien, E.T. | fam: terrestre, terra | tr: alien, extraterrestrial; extraterrestre; extraterrestre; alieno; Außerirdischer
marciano | g: marciana | is: extraterrestre | fam: Marte | tr: Martian; marciano; martien; marziano; Marsmensch

# The sacred
deus, divindade, deidade | g: deusa | fam: divino, endeusar, semideus | tr: god, goddess, deity; dios, diosa; dieu, déesse; dio, dea; Gott, Göttin
deus grego, ~deus do Olimpo | g: deusa grega | is: deus, ser mitológico | tr: Greek god; dios griego; dieu grec; dio greco; griechischer Gott
~deus romano | g: ~deusa romana | is: deus, ser mitológico | tr: Roman god; dios romano; dieu romain; dio romano; römischer Gott
~deus nórdico, ~deus viking | g: ~deusa nórdica | is: deus, ser mitológico | tr: Norse god; dios nórdico; dieu nordique; dio norreno; nordischer Gott
~deus egípcio | g: ~deusa egípcia | is: deus, ser mitológico | tr: Egyptian god; dios egipcio; dieu égyptien; dio egizio; ägyptischer Gott
~deus hindu, ~deus indiano | g: ~deusa hindu | is: deus | tr: Hindu god; dios hindú; dieu hindou; dio indù; Hindugott
semideus | g: semideusa | is: ser mitológico | fam: deus | tr: demigod; semidiós; demi-dieu; semidio; Halbgott
titã | g: titânide | is: ser mitológico | fam: titânico | tr: titan; titán; titan; titano; Titan
musa | is: ser mitológico | tr: muse; musa; muse; musa; Muse
orixá | is: deus | tr: orisha; orisha; orisha; orisha; Orisha
santo, são | g: santa | fam: santidade, santuário, santificar | tr: saint; santo, san; saint, sainte; santo; Heiliger
padroeiro, santo padroeiro, patrono | g: padroeira, patrona | is: santo | tr: patron saint; patrono; saint patron; patrono; Schutzpatron
beato | g: beata
~personagem bíblico, ~personagem da Bíblia | g: ~personagem bíblica | is: personagem | tr: biblical figure; personaje bíblico; personnage biblique; personaggio biblico; biblische Figur
apóstolo | g: apóstola | is: discípulo, personagem bíblico, cristão | fam: apostólico, apostolado | tr: apostle; apóstol; apôtre; apostolo; Apostel
evangelista | is: personagem bíblico | fam: evangelho | tr: evangelist; evangelista; évangéliste; evangelista; Evangelist
profeta | g: profetisa | fam: profecia, profético, profetizar | tr: prophet; profeta; prophète; profeta; Prophet
Reis Magos, Três Reis Magos, rei mago | is: personagem bíblico | tr: Three Wise Men, Magi; Reyes Magos; Rois mages; Re Magi; Heilige Drei Könige
anjo | g: anja | fam: angelical, angélico, arcanjo | tr: angel; ángel; ange; angelo; Engel
anjo da guarda, anjo guardião | is: anjo | tr: guardian angel; ángel de la guarda; ange gardien; angelo custode; Schutzengel
arcanjo | is: anjo | fam: anjo | tr: archangel; arcángel; archange; arcangelo; Erzengel
querubim | is: anjo | tr: cherub; querubín; chérubin; cherubino; Cherub
serafim | is: anjo
anjo caído | is: anjo
diabo, demônio, capeta, Satanás, Satã, Lúcifer, Belzebu, tinhoso, coisa-ruim, cramunhão, demo, capiroto | g: diaba, demônia | fam: diabólico, diabrura, endiabrado | tr: devil, demon, Satan; diablo; diable; diavolo; Teufel
anticristo
espírito, alma | fam: espiritual, espírita, espiritismo | tr: spirit, soul; espíritu; esprit; spirito; Geist
oráculo | tr: oracle; oráculo; oracle; oracolo; Orakel

# Myth and folklore
~ser fantástico, ~criatura fantástica, ~ser imaginário, ~criatura mágica | tr: fantastic creature; criatura fantástica; créature fantastique; creatura fantastica; Fabelwesen
~ser mitológico, ~criatura mitológica, ~personagem mitológico, mito | is: ser fantástico, personagem | tr: mythical creature; ser mitológico; créature mythologique; creatura mitologica; Sagengestalt
~ser mitológico (humano), ~personagem mitológico, mito | is: personagem
~personagem do folclore, ~personagem folclórico, lenda, ~ser folclórico | is: ser fantástico, personagem | tr: legend; leyenda; légende; leggenda; Sage
~personagem do folclore (humano), ~personagem folclórico, lenda, ~ser folclórico | is: personagem
lenda urbana | is: personagem do folclore | tr: urban legend; leyenda urbana; légende urbaine; leggenda metropolitana; moderne Sage
bruxa, feiticeira | g: bruxo, feiticeiro | is: ser fantástico | fam: bruxaria, bruxedo | tr: witch, sorcerer, wizard; bruja, brujo, hechicero; sorcière, sorcier; strega, stregone; Hexe, Hexer
mago, feiticeiro | g: maga | is: bruxa | fam: magia, mágico, mágica | tr: wizard, mage; mago; mage, magicien; mago; Zauberer, Magier
druida | g: druidesa | is: pessoa | tr: druid; druida; druide; druido; Druide
necromante | is: bruxa
fada | is: ser fantástico | fam: fadinha | tr: fairy; hada; fée; fata; Fee
fada madrinha | is: fada, personagem de conto de fadas | tr: fairy godmother; hada madrina; marraine la fée; fata madrina; gute Fee
fada do dente, fada dos dentes | is: fada | tr: tooth fairy; hada de los dientes; fée des dents; fatina dei denti; Zahnfee
sereia | g: tritão, sereio | is: ser mitológico | tr: mermaid, siren; sirena; sirène; sirena; Meerjungfrau
ninfa | is: ser mitológico | tr: nymph; ninfa; nymphe; ninfa; Nymphe
duende | is: ser fantástico | tr: goblin, elf; duende; lutin; folletto; Kobold
leprechaun | is: duende
gnomo | g: gnoma | is: ser fantástico | tr: gnome; gnomo; gnome; gnomo; Gnom, Zwerg
elfo | g: elfa | is: ser fantástico | fam: élfico | tr: elf; elfo; elfe; elfo; Elf
hobbit | is: ser fantástico, personagem de livro
gigante | g: giganta | is: ser fantástico | fam: gigantesco, agigantar, gigantismo | tr: giant; gigante; géant; gigante; Riese
gênio da lâmpada, gênio, djinn | is: ser fantástico, personagem de conto de fadas | tr: genie; genio de la lámpara; génie; genio della lampada; Flaschengeist
monstro | g: monstra | is: ser fantástico | fam: monstruoso, monstruosidade, monstrengo | tr: monster; monstruo; monstre; mostro; Monster, Ungeheuer
ogro, ogre | g: ogra | is: monstro | tr: ogre; ogro; ogre; orco; Oger
troll, trol | is: monstro | tr: troll; trol; troll; troll; Troll
orc | is: monstro
goblin | is: monstro
golem | is: monstro
gárgula | is: monstro
vampiro | g: vampira | is: monstro | fam: vampirismo, vampiresco | tr: vampire; vampiro; vampire; vampiro; Vampir
zumbi, morto-vivo, zombie | g: morta-viva | is: monstro | tr: zombie, undead; zombi; zombie, mort-vivant; zombi; Zombie, Untoter
múmia | is: monstro, múmia (em sentido amplo) | fam: mumificar, mumificação | tr: mummy; momia; momie; mummia; Mumie
múmia (em sentido amplo) # Real mummies are no monsters.
lobisomem, licantropo | is: monstro, personagem do folclore | fam: lobo, homem | tr: werewolf; hombre lobo; loup-garou; lupo mannaro; Werwolf
fantasma, assombração, espectro, alma penada, aparição, visagem | is: espírito, ser fantástico | fam: fantasmagórico | tr: ghost, phantom; fantasma; fantôme; fantasma; Gespenst, Geist
poltergeist | is: fantasma
bicho-papão, papão | is: monstro, personagem do folclore | tr: bogeyman; coco; croque-mitaine; babau; Butzemann
ciclope | is: monstro, gigante, ser mitológico | tr: cyclops; cíclope; cyclope; ciclope; Zyklop
centauro | g: centaura | is: ser mitológico | tr: centaur; centauro; centaure; centauro; Zentaur
fauno, sátiro | is: ser mitológico | tr: faun, satyr; fauno; faune; fauno; Faun
górgona | is: monstro, ser mitológico
valquíria | is: ser mitológico, guerreiro | tr: Valkyrie; valquiria; valkyrie; valchiria; Walküre
esfinge | is: ser mitológico | tr: sphinx; esfinge; sphinx; sfinge; Sphinx

# Groups
grupo musical, conjunto musical, conjunto | tr: music group; grupo musical; groupe de musique; gruppo musicale; Musikgruppe
banda | is: grupo musical | tr: band; banda; groupe; band; Band
banda de rock, ~grupo de rock | is: banda | tr: rock band; banda de rock; groupe de rock; gruppo rock; Rockband
~banda de metal, ~banda de heavy metal | is: banda de rock
boy band, boyband | is: banda
girl band, girl group | is: banda
~grupo de pagode, ~grupo de samba | is: banda
~grupo de k-pop, ~banda de k-pop | is: banda
~banda de forró | is: banda
~banda de axé | is: banda
dupla, duo | fam: duplo, dueto | tr: duo; dúo; duo; duo; Duo
dupla sertaneja | is: dupla, grupo musical, cantor sertanejo | tr: country duo; dúo sertanejo; ; ;
banshee | is: fantasma
