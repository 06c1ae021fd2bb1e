format: 1
# Party, religious, funeral, magic and historic things, and smoking.
[objeto]
# Parties
artigo de festa | tr: party supplies; artículo de fiesta; cotillon; articolo per feste; Partyartikel
presente, prenda | fam: presentear | tr: gift, present; regalo; cadeau; regalo; Geschenk
bexiga (de festa), balão, balão de festa, balão de aniversário, bola de soprar | is: balão, artigo de festa, enfeite | tr: balloon; globo; ballon; palloncino; Luftballon
confete, confetti | is: artigo de festa | tr: confetti; confeti; confetti; coriandoli; Konfetti
serpentina | is: artigo de festa | tr: streamer; serpentina; serpentin; stella filante; Luftschlange
língua de sogra | is: artigo de festa, brinquedo | tr: party horn; matasuegras; sans-gêne; lingua di Menelik; Luftrüssel
fogos de artifício, fogo de artifício, fogos | is: explosivo | tr: fireworks; fuegos artificiales; feu d'artifice; fuochi d'artificio; Feuerwerk
rojão | is: fogos de artifício, foguete (de festa) | tr: skyrocket; cohete; fusée; razzo; Rakete
pinhata, piñata, pichorra | is: artigo de festa | tr: piñata; piñata; piñata; pignatta; Piñata
árvore de Natal, pinheiro de Natal | is: enfeite de Natal | tr: Christmas tree; árbol de Navidad; sapin de Noël; albero di Natale; Weihnachtsbaum
guirlanda | is: enfeite de Natal | tr: wreath, garland; guirnalda; guirlande; ghirlanda; Kranz
grinalda (de Natal) | is: guirlanda
pisca-pisca, luzes de Natal | is: enfeite de Natal | tr: fairy lights; luces navideñas; guirlande lumineuse; lucine; Lichterkette
presépio | is: enfeite de Natal, objeto religioso | tr: nativity scene; belén, pesebre; crèche; presepe; Krippe
bandeirinha, bandeirola | is: bandeira, enfeite | tr: bunting; banderín; fanion; bandierina; Wimpel
globo espelhado, globo de espelhos, bola de espelhos | is: artigo de festa, globo (esfera) | tr: disco ball; bola de espejos; boule à facettes; palla da discoteca; Discokugel
enfeite de Natal | is: enfeite | tr: Christmas ornament; adorno navideño; décoration de Noël; addobbo natalizio; Weihnachtsschmuck
bola de Natal | is: bola (esfera), enfeite de Natal
festão | is: enfeite de Natal
meia de Natal | is: enfeite de Natal, meia (em sentido amplo)
brinde | is: presente
balão de São João, balão junino | is: balão
balão de hélio, balão de gás | is: bexiga
bombinha | is: fogos de artifício
traque | is: fogos de artifício
estalinho, biribinha | is: fogos de artifício
busca-pé | is: fogos de artifício
nariz de palhaço | is: acessório | tr: clown nose; nariz de payaso; nez de clown; naso da pagliaccio; Clownsnase
topo de bolo | is: enfeite
pau de sebo
# Religion and funerals
objeto religioso, artigo religioso | tr: religious object; objeto religioso; objet religieux; oggetto sacro; Devotionalie
cruz | is: objeto religioso | fam: crucifixo, crucificar, cruzar, cruzeiro | tr: cross; cruz; croix; croce; Kreuz
crucifixo | is: cruz | fam: crucificar | tr: crucifix; crucifijo; crucifix; crocifisso; Kruzifix
terço, rosário | is: objeto religioso | tr: rosary; rosario; chapelet; rosario; Rosenkranz
altar | is: objeto religioso | tr: altar; altar; autel; altare; Altar
hóstia | is: objeto religioso | tr: host, wafer; hostia; hostie; ostia; Hostie
incenso | fam: incensário, incensar | tr: incense; incienso; encens; incenso; Weihrauch
água benta | is: objeto religioso | tr: holy water; agua bendita; eau bénite; acqua santa; Weihwasser
auréola, halo | tr: halo; aureola; auréole; aureola; Heiligenschein
Santo Graal, Graal, Cálice Sagrado | is: relíquia, cálice (em sentido amplo) | not: utensílio de cozinha, utensílio doméstico | tr: Holy Grail; Santo Grial; Saint Graal; Sacro Graal; Heiliger Gral
caixão, ataúde, esquife, urna funerária | tr: coffin, casket; ataúd; cercueil; bara; Sarg
sarcófago | is: caixão | tr: sarcophagus; sarcófago; sarcophage; sarcofago; Sarkophag
lápide | is: pedra | tr: tombstone, gravestone; lápida; pierre tombale; lapide; Grabstein
múmia | fam: mumificar | tr: mummy; momia; momie; mummia; Mumie
caveira, crânio | tr: skull; calavera; crâne; teschio; Totenkopf
esqueleto | fam: esquelético | tr: skeleton; esqueleto; squelette; scheletro; Skelett
fóssil | fam: fossilizar | tr: fossil; fósil; fossile; fossile; Fossil
escapulário | is: objeto religioso, colar
imagem de santo | is: objeto religioso, estátua
oratório | is: objeto religioso
púlpito | is: objeto religioso
confessionário | is: objeto religioso | tr: confessional; confesionario; confessionnal; confessionale; Beichtstuhl
pia batismal | is: pia, objeto religioso
turíbulo, incensário | is: objeto religioso
ostensório | is: objeto religioso
sacrário | is: objeto religioso
andor | is: objeto religioso
báculo | is: cajado, objeto religioso
japamala | is: objeto religioso
estrela de Davi | is: objeto religioso
manjedoura | is: cocho
oferenda
coroa de flores | is: arranjo de flores, coroa (em sentido amplo)
relíquia | tr: relic; reliquia; relique; reliquia; Reliquie
Santo Sudário, sudário | is: relíquia, mortalha
Arca da Aliança | is: relíquia, arca (sagrada)
arca (sagrada) | is: caixa
Pedra de Roseta | is: pedra
Cavalo de Troia | is: estátua | tr: Trojan horse; caballo de Troya; cheval de Troie; cavallo di Troia; Trojanisches Pferd
antiguidade
cápsula do tempo | is: cápsula
# Magic
amuleto, talismã, amuleto da sorte | tr: amulet, charm; amuleto; amulette; amuleto; Amulett
~objeto mágico
varinha mágica, varinha de condão, varinha | is: vara, objeto mágico | tr: wand; varita; baguette magique; bacchetta magica; Zauberstab
bola de cristal | is: bola (esfera), objeto mágico | tr: crystal ball; bola de cristal; boule de cristal; sfera di cristallo; Kristallkugel
lâmpada mágica, lâmpada do Aladim, lâmpada do gênio | is: lâmpada, objeto mágico | tr: magic lamp; lámpara mágica; lampe magique; lampada magica; Wunderlampe
tapete voador, tapete mágico | is: objeto mágico, tapete (em sentido amplo) | tr: flying carpet; alfombra voladora; tapis volant; tappeto volante; fliegender Teppich
poção, poção mágica, elixir | tr: potion; poción; potion; pozione; Zaubertrank
máquina do tempo | is: máquina | tr: time machine; máquina del tiempo; machine à remonter le temps; macchina del tempo; Zeitmaschine
cetro | is: bastão | tr: scepter; cetro; sceptre; scettro; Zepter
cajado, bordão | is: bastão, pau (bastão) | tr: staff, crook; cayado; houlette; bastone; Hirtenstab
trevo de quatro folhas | is: amuleto | tr: four-leaf clover; trébol de cuatro hojas; trèfle à quatre feuilles; quadrifoglio; Glücksklee
figa | is: amuleto
pé de coelho | is: amuleto
olho grego | is: amuleto
patuá | is: amuleto
fita do Bonfim, fitinha do Bonfim | is: amuleto, fita
búzios | is: objeto mágico
runas | is: objeto mágico
tabuleiro ouija, ouija | is: tabuleiro
vassoura voadora, vassoura de bruxa | is: vassoura (mágica)
vassoura (mágica) | is: objeto mágico
Nimbus 2000 | is: vassoura voadora
Varinha das Varinhas | is: varinha mágica
capa da invisibilidade | is: capa, objeto mágico
pomo de ouro | is: bola (em sentido amplo)
pedra filosofal | is: pedra, objeto mágico | tr: philosopher's stone; piedra filosofal; pierre philosophale; pietra filosofale; Stein der Weisen
kriptonita, criptonita | is: pedra
caixa de Pandora | is: caixa | tr: Pandora's box; caja de Pandora; boîte de Pandore; vaso di Pandora; Büchse der Pandora
poção do amor | is: poção
Pokébola | is: bola (esfera)
Manopla do Infinito | is: manopla
TARDIS | is: máquina do tempo
pote de ouro | is: tesouro
# Smoking
cigarro | fam: cigarrilha, cigarreira | tr: cigarette; cigarrillo; cigarette; sigaretta; Zigarette
charuto | fam: charutaria | tr: cigar; puro; cigare; sigaro; Zigarre
cachimbo | fam: cachimbada | tr: pipe; pipa; pipe; pipa; Pfeife
narguilé, narguile | is: cachimbo | tr: hookah; cachimba; narguilé; narghilè; Wasserpfeife
isqueiro | tr: lighter; encendedor, mechero; briquet; accendino; Feuerzeug
cinzeiro | is: recipiente | fam: cinza | tr: ashtray; cenicero; cendrier; posacenere; Aschenbecher
cigarro eletrônico, vape, pod | is: cigarro, aparelho eletrônico | tr: e-cigarette; vapeador; vapoteuse; sigaretta elettronica; E-Zigarette
tabaco, fumo | fam: tabacaria, tabagismo | tr: tobacco; tabaco; tabac; tabacco; Tabak
cigarro de palha, palheiro | is: cigarro
baseado | is: cigarro
Marlboro | is: cigarro
bituca, guimba, beata, ponta de cigarro, bagana
cigarrilha | is: charuto
charuto cubano | is: charuto
cachimbo da paz | is: cachimbo
Zippo | is: isqueiro
piteira
cigarreira | is: recipiente
maço de cigarro, maço | is: pacote
rapé | is: tabaco
fumo de corda | is: tabaco
túmulo, tumba, sepultura, jazigo, sepulcro | fam: tumular | tr: tomb, grave; tumba; tombe; tomba; Grab
mausoléu | is: túmulo
retábulo | is: objeto religioso
tabernáculo | is: objeto religioso
osso | fam: ossada, ósseo | tr: bone; hueso; os; osso; Knochen
chifre, corno | fam: chifrada, chifrudo | tr: horn; cuerno; corne; corno; Horn
# Other festive and sacred things
ovo de Páscoa | is: presente | tr: Easter egg; huevo de Pascua; œuf de Pâques; uovo di Pasqua; Osterei
presente de Natal | is: presente
presente de aniversário | is: presente
presente de casamento | is: presente
mimo | is: presente
estrela de Natal | is: enfeite de Natal
sino de Natal | is: enfeite de Natal, sino (enfeite)
sino (enfeite)
coroa do Advento | is: enfeite de Natal
foguete (de festa) | is: fogos de artifício
chuvinha | is: fogos de artifício
morteiro (de festa) | is: fogos de artifício
abóbora de Halloween | is: enfeite
mezuzá | is: objeto religioso
ex-voto | is: objeto religioso
patena | is: objeto religioso
cibório | is: objeto religioso
guia (colar) | is: objeto religioso
medalha milagrosa | is: objeto religioso, medalha (de santo)
medalha (de santo), medalhinha | is: objeto religioso
relicário (religioso) | is: objeto religioso
Buda (estátua) | is: estátua
cruz de malta | is: cruz
cruz celta | is: cruz
cruz de Caravaca | is: cruz
pentagrama | is: amuleto
escaravelho | is: amuleto
mão de Fátima, hamsá | is: amuleto
Horcrux | is: objeto mágico
Vira-Tempo | is: objeto mágico
cartola de mágico | is: objeto mágico, cartola
pó de pirlimpimpim | is: objeto mágico
bota de sete léguas | is: objeto mágico, bota
Esferas do Dragão | is: objeto mágico, bola (esfera)
Joias do Infinito | is: pedra
cachimbo de barro | is: cachimbo
bong | is: cachimbo
cigarro de cravo | is: cigarro
Derby | is: cigarro
Lucky Strike | is: cigarro
Camel | is: cigarro
concha (do mar), concha do mar | tr: shell, seashell; concha; coquillage; conchiglia; Muschel
marfim | tr: ivory; marfil; ivoire; avorio; Elfenbein
galho, ramo | fam: galhada | tr: branch; rama; branche; ramo; Ast
tronco | is: madeira | tr: trunk, log; tronco; tronc; tronco; Stamm
toco | is: madeira
teia, teia de aranha | tr: web, cobweb; telaraña; toile; ragnatela; Spinnennetz
espinho | fam: espinhoso | tr: thorn; espina; épine; spina; Dorn
