format: 1
# Adjectives of nationality and region.
[geral]
brasileiro, brazuca | g: brasileira | tr: Brazilian; brasileño; brésilien; brasiliano; brasilianisch
português (de Portugal), luso, lusitano, tuga | g: portuguesa, lusa, lusitana
inglês (da Inglaterra) | g: inglesa
espanhol (da Espanha) | g: espanhola
francês (da França) | g: francesa
italiano (da Itália) | g: italiana
alemão (da Alemanha), germânico | g: alemã, germânica
japonês (do Japão), nipônico, japa | g: japonesa, nipônica
chinês (da China) | g: chinesa
coreano (da Coreia) | g: coreana
russo (da Rússia) | g: russa
grego (da Grécia) | g: grega
holandês (da Holanda), neerlandês | g: holandesa, neerlandesa
turco (da Turquia) | g: turca
americano, norte-americano, estadunidense | g: americana, norte-americana | tr: American; estadounidense; américain; americano; amerikanisch
canadense, canadiano | g: canadiana
mexicano | g: mexicana | tr: Mexican; mexicano; mexicain; messicano; mexikanisch
cubano | g: cubana
jamaicano | g: jamaicana
argentino | g: argentina
uruguaio | g: uruguaia
paraguaio | g: paraguaia
chileno | g: chilena
peruano | g: peruana
boliviano | g: boliviana
colombiano | g: colombiana
venezuelano | g: venezuelana
britânico | g: britânica | tr: British; británico; britannique; britannico; britisch
escocês | g: escocesa
irlandês | g: irlandesa
suíço | g: suíça
austríaco | g: austríaca
sueco | g: sueca
norueguês | g: norueguesa
dinamarquês | g: dinamarquesa
finlandês | g: finlandesa
polonês, polaco | g: polonesa, polaca
húngaro | g: húngara
ucraniano | g: ucraniana
israelense, israelita
libanês | g: libanesa
iraniano | g: iraniana
indiano | g: indiana
tailandês | g: tailandesa
egípcio | g: egípcia
marroquino | g: marroquina
angolano | g: angolana
moçambicano | g: moçambicana
cabo-verdiano | g: cabo-verdiana
sul-africano | g: sul-africana
australiano | g: australiana
europeu | g: europeia
africano | g: africana
asiático | g: asiática
latino, latino-americano | g: latina, latino-americana
# Regions
nordestino | g: nordestina
baiano | g: baiana
mineiro (de Minas Gerais) | g: mineira
gaúcho, sul-rio-grandense | g: gaúcha
pernambucano | g: pernambucana
goiano | g: goiana
paulistano | g: paulistana
capixaba, espírito-santense
potiguar, norte-rio-grandense
lisboeta, alfacinha
portuense, tripeiro | g: tripeira
alentejano | g: alentejana
açoriano | g: açoriana
