format: 1
# Painting, sculpture, drawing and design.

[profissao]
artista visual | is: artista
artista plástico | g: artista plástica | is: artista visual | also: individuo | tr: visual artist; artista plástico; plasticien; artista figurativo; bildender Künstler
pintor | g: pintora | is: artista plástico | also: individuo | fam: pintar, pintura | tr: painter; pintor; peintre; pittore; Maler
escultor | g: escultora | is: artista plástico | also: individuo | fam: escultura, esculpir | tr: sculptor; escultor; sculpteur; scultore; Bildhauer
desenhista, desenhador | g: desenhadora | is: artista visual | also: individuo | fam: desenho, desenhar | tr: draftsman; dibujante; dessinateur; disegnatore; Zeichner
desenhista (técnico), desenhador | g: desenhadora | is: profissional | also: individuo
ilustrador | g: ilustradora | is: desenhista | tr: illustrator; ilustrador; illustrateur; illustratore; Illustrator
cartunista, cartoonista | is: desenhista | also: individuo | fam: cartum | tr: cartoonist; caricaturista; dessinateur humoristique; vignettista; Cartoonist
quadrinista, quadrinhista | is: cartunista | also: individuo | fam: quadrinhos | tr: comic artist; historietista; bédéiste; fumettista; Comiczeichner
caricaturista | is: desenhista | fam: caricatura | tr: caricaturist; caricaturista; caricaturiste; caricaturista; Karikaturist
grafiteiro | g: grafiteira | is: pintor, artista de rua | also: individuo | fam: grafite, grafitar | tr: graffiti artist; grafitero; graffeur; graffitaro; Sprayer
animador | g: animadora | is: artista | fam: animar, animação | tr: animator; animador; animateur; animatore; Animator
designer | is: profissional | fam: design | tr: designer; diseñador; concepteur; progettista; Gestalter
designer gráfico | g: designer gráfica | is: designer | tr: graphic designer; diseñador gráfico; graphiste; grafico; Grafiker
estilista, designer de moda | is: designer | also: individuo | fam: estilo | tr: fashion designer, stylist; diseñador de moda; styliste, couturier; stilista; Modedesigner
curador | g: curadora | is: profissional | fam: curadoria | tr: curator; comisario; conservateur; curatore; Kurator
chargista | is: cartunista
mangaká | is: quadrinista
retratista | is: pintor
muralista | is: pintor
aquarelista | is: pintor
gravurista, gravador | is: artista plástico
xilogravador, xilógrafo | g: xilogravadora | is: gravurista
mosaicista | is: artista plástico
calígrafo | g: calígrafa | is: artista visual
letreirista, cartazista | is: profissional
serigrafista | is: gráfico
arte-finalista | is: desenhista
web designer, webdesigner | is: designer
designer de produto, desenhista industrial | is: designer
designer de jogos, game designer | is: designer
~designer de joias | is: designer
UX designer, designer de interface | is: designer
