format: 1
# Handicrafts, clothing and the old and informal trades.

[profissao]
artesão, artífice | g: artesã | is: trabalhador | fam: artesanato, artesanal, arte | tr: artisan, craftsman; artesano; artisan; artigiano; Handwerker
costureira, modista | g: costureiro | is: artesão | fam: costura, costurar | tr: seamstress, dressmaker; costurera; couturière; sarta; Näherin
alfaiate | g: alfaiata | is: costureira | fam: alfaiataria | tr: tailor; sastre; tailleur; sarto; Schneider
sapateiro | g: sapateira | is: artesão | fam: sapato, sapataria | tr: shoemaker, cobbler; zapatero; cordonnier; calzolaio; Schuster
pespontador | g: pespontadeira | is: sapateiro
ferreiro, forjador | is: artesão | fam: ferro, ferraria, ferradura | tr: blacksmith, smith; herrero; forgeron; fabbro; Schmied
joalheiro, ourives | g: joalheira | is: artesão | fam: joia, joalheria | tr: jeweler, goldsmith; joyero; bijoutier; gioielliere; Juwelier
prateiro | is: joalheiro
relojoeiro | g: relojoeira | is: artesão | fam: relógio, relojoaria | tr: watchmaker; relojero; horloger; orologiaio; Uhrmacher
ceramista, oleiro | g: oleira | is: artesão | fam: cerâmica | tr: potter; alfarero; potier; vasaio; Töpfer
tecelão, tecedor | g: tecelã, tecedeira | is: artesão | fam: tecer, tecido, tecelagem | tr: weaver; tejedor; tisserand; tessitore; Weber
bordadeira | g: bordador | is: artesão | fam: bordar, bordado | tr: embroiderer; bordadora; brodeuse; ricamatrice; Stickerin
rendeira | g: rendeiro | is: artesão | fam: renda | tr: lacemaker; encajera; dentellière; merlettaia; Klöpplerin
chapeleiro | g: chapeleira | is: artesão | fam: chapéu, chapelaria | tr: hatter; sombrerero; chapelier; cappellaio; Hutmacher
estofador, tapeceiro | g: estofadora, tapeceira | is: artesão | tr: upholsterer; tapicero; tapissier; tappezziere; Polsterer
luthier, lutiê | is: artesão | tr: luthier; lutier; luthier; liutaio; Geigenbauer
perfumista | is: profissional | fam: perfume, perfumaria | tr: perfumer; perfumista; parfumeur; profumiere; Parfümeur
restaurador | g: restauradora | is: profissional | tr: restorer; restaurador; restaurateur; restauratore; Restaurator
taxidermista, empalhador | g: empalhadora | is: profissional | tr: taxidermist; taxidermista; taxidermiste; tassidermista; Präparator
crocheteira | g: crocheteiro | is: artesão
tricoteira, tricotadeira | g: tricoteiro | is: artesão
fiandeira | g: fiandeiro | is: artesão
camiseiro | g: camiseira | is: costureira
overloquista | is: costureira
cerzideira | g: cerzidor | is: costureira
modelista | is: profissional
cesteiro | g: cesteira | is: artesão
seleiro | g: seleira | is: artesão
curtidor | g: curtidora | is: artesão
tanoeiro | g: tanoeira | is: artesão
cuteleiro | g: cuteleira | is: artesão
armeiro | g: armeira | is: artesão
ferrador | g: ferradora | is: ferreiro
vidreiro, soprador de vidro | g: vidreira | is: artesão
vitralista | is: artesão
lapidador, lapidário | g: lapidadora | is: artesão
entalhador | g: entalhadora | is: artesão
santeiro | g: santeira | is: artesão
encadernador | g: encadernadora | is: artesão
moldureiro | g: moldureira | is: artesão
peruqueiro | g: peruqueira | is: artesão
saboeiro | g: saboeira | is: artesão
fogueteiro, pirotécnico | g: fogueteira | is: artesão
peleiro, peleteiro | is: artesão
dourador | g: douradora | is: artesão
marchetador | g: marchetadora | is: artesão
cordoeiro | is: artesão
colchoeiro | is: artesão

# Old and informal trades
engraxate, engraxador | is: trabalhador | fam: graxa, engraxar | tr: shoeshiner, bootblack; limpiabotas; cireur; lustrascarpe; Schuhputzer
flanelinha, guardador de carros, arrumador de carros | g: guardadora de carros | is: trabalhador | fam: flanela | tr: car minder; gorrilla; gardien de voitures; parcheggiatore; Parkwächter
catador, catador de recicláveis, catador de lixo, ~catador de papel | g: catadora | is: trabalhador | fam: catar | tr: waste picker; cartonero; chiffonnier; raccoglitore; Müllsammler
coveiro, sepultador | g: coveira | is: trabalhador | also: individuo | fam: cova | tr: gravedigger; sepulturero; fossoyeur; becchino; Totengräber
agente funerário, papa-defunto, cangalheiro | g: agente funerária | is: profissional | tr: undertaker, mortician; funerario; croque-mort; impresario funebre; Bestatter
leiteiro | g: leiteira | is: entregador, vendedor | fam: leite | tr: milkman; lechero; laitier; lattaio; Milchmann
datilógrafo, dactilógrafo | g: datilógrafa | is: profissional | tr: typist; mecanógrafo; dactylo; dattilografo; Schreibkraft
escriba, copista, amanuense | is: profissional | also: individuo | tr: scribe; escriba; scribe; scriba; Schreiber
prostituta, garota de programa, meretriz, profissional do sexo | g: prostituto, garoto de programa, michê | also: individuo | fam: prostituição | tr: prostitute; prostituta; prostituée; prostituta; Prostituierte
agiota, usurário | g: usurária | also: individuo | fam: agiotagem, ágio | tr: loan shark; usurero; usurier; strozzino; Wucherer
moleiro | g: moleira | is: trabalhador | fam: moinho, moer | tr: miller; molinero; meunier; mugnaio; Müller
autônomo, freelancer, frila, trabalhador autônomo | g: autônoma | is: trabalhador | tr: freelancer, self-employed; autónomo; indépendant; libero professionista; Freiberufler
profissional liberal | is: profissional
amolador, afiador | g: amoladora | is: trabalhador | tr: knife grinder; afilador; rémouleur; arrotino; Scherenschleifer
limpador de chaminés, limpa-chaminés | g: limpadora de chaminés | is: trabalhador | tr: chimney sweep; deshollinador; ramoneur; spazzacamino; Schornsteinfeger
acendedor de lampiões | is: trabalhador
aguadeiro | g: aguadeira | is: trabalhador
telegrafista | is: profissional | tr: telegrapher; telegrafista; télégraphiste; telegrafista; Telegrafist
tipógrafo | g: tipógrafa | is: gráfico
linotipista | is: gráfico
taquígrafo, estenógrafo | g: taquígrafa, estenógrafa | is: profissional
arauto, pregoeiro | is: mensageiro
ama de leite | is: babá
carpideira | is: trabalhador
sucateiro, ferro-velhista | g: sucateira | is: comerciante
biscateiro | g: biscateira | is: autônomo
bicheiro | g: bicheira
cafetão, proxeneta, rufião | g: cafetina
cortesã | is: prostituta
gigolô
embalsamador, tanatopraxista | g: embalsamadora | is: agente funerário
panfleteiro, panfletista | g: panfleteira | is: trabalhador
homem-placa, homem-sanduíche | is: trabalhador
