format: 1
# Building trades, factory work and mining.

[profissao]
profissional, trabalhador | g: trabalhadora | fam: profissão | tr: professional, worker; profesional, trabajador; professionnel, travailleur; professionista, lavoratore; Berufstätiger
operário, obreiro | g: operária | is: trabalhador | also: individuo | fam: operariado | tr: worker, laborer; obrero; ouvrier; operaio; Arbeiter
pedreiro, trolha, alvanel | g: pedreira | is: operário, construtor | fam: pedra | tr: bricklayer, mason; albañil; maçon; muratore; Maurer
construtor | g: construtora | is: profissional | fam: construir, construção | tr: builder; constructor; constructeur; costruttore; Baumeister
mestre de obras, encarregado de obras | g: mestra de obras | is: construtor, chefe | tr: foreman; maestro de obras; contremaître; capomastro; Polier
empreiteiro | g: empreiteira | is: construtor | fam: empreitada | tr: contractor; contratista; entrepreneur; appaltatore; Bauunternehmer
servente | is: trabalhador | tr: laborer; peón; manœuvre; manovale; Hilfsarbeiter
encanador, bombeiro hidráulico, canalizador, picheleiro | g: encanadora | is: trabalhador | also: individuo | fam: cano, encanamento, encanar | tr: plumber; fontanero, plomero; plombier; idraulico; Klempner
carpinteiro, carapina | g: carpinteira | is: artesão | fam: carpintaria | tr: carpenter; carpintero; charpentier; carpentiere; Zimmermann
marceneiro, moveleiro | g: marceneira | is: artesão, carpinteiro | fam: marcenaria | tr: cabinetmaker, joiner, woodworker; ebanista; menuisier; falegname; Tischler
serralheiro | g: serralheira | is: operário | fam: serralheria | tr: metalworker; cerrajero; serrurier; fabbro; Schlosser
soldador | g: soldadora | is: operário | fam: solda, soldar | tr: welder; soldador; soudeur; saldatore; Schweißer
vidraceiro | g: vidraceira | is: trabalhador | fam: vidro, vidraça, vidraçaria | tr: glazier; vidriero; vitrier; vetraio; Glaser
gesseiro | g: gesseira | is: operário | fam: gesso | tr: plasterer; yesero; plâtrier; gessaio; Gipser
metalúrgico | g: metalúrgica | is: operário | fam: metal, metalurgia | tr: metalworker, steelworker; metalúrgico; métallurgiste; metalmeccanico; Metallarbeiter
torneiro, torneiro mecânico | g: torneira mecânica | is: metalúrgico | fam: torno | tr: lathe operator; tornero; tourneur; tornitore; Dreher
mineiro, minerador, ~mineiro de carvão | g: mineradora, mineira | is: trabalhador | fam: mina, minério, mineração | tr: miner; minero; mineur; minatore; Bergmann
garimpeiro, faiscador | g: garimpeira | is: mineiro | also: individuo | fam: garimpo, garimpar | tr: prospector, gold digger; buscador de oro; orpailleur; cercatore d'oro; Goldsucher
chaveiro | g: chaveira | is: trabalhador | fam: chave | tr: locksmith; cerrajero; serrurier; fabbro; Schlüsseldienst
montador | g: montadora | is: operário | tr: assembler, fitter; montador; monteur; montatore; Monteur
operador | g: operadora | is: trabalhador | tr: operator; operador; opérateur; operatore; Bediener
faz-tudo, marido de aluguel | is: trabalhador | tr: handyman; manitas; homme à tout faire; tuttofare; Handwerker
petroleiro | g: petroleira | is: operário | fam: petróleo | tr: oil worker; petrolero; pétrolier; operaio petrolifero; Ölarbeiter
plataformista | is: petroleiro
pintor de parede, pintor, ~pintor de casas, ~pintor de obra | g: pintora de parede, pintora | is: operário | tr: house painter; pintor de brocha gorda; peintre en bâtiment; imbianchino; Anstreicher
servente de pedreiro, ajudante de pedreiro, servente de obras | is: servente, operário
peão de obra | is: operário
azulejista, ladrilheiro, ladrilhador | g: ladrilheira | is: pedreiro | tr: tiler; alicatador; carreleur; piastrellista; Fliesenleger
telhadista, telhador | is: operário
armador de ferragens, ferreiro armador | is: operário
calceteiro | g: calceteira | is: operário
marmorista | is: trabalhador
calheiro | is: trabalhador
poceiro | is: trabalhador
gasista | is: trabalhador
demolidor | g: demolidora | is: operário
estucador | g: estucadora | is: operário
montador de móveis | g: montadora de móveis | is: montador
~montador de andaimes | is: montador
operador de máquinas | g: operadora de máquinas | is: operador, operário
operador de empilhadeira | g: operadora de empilhadeira | is: operador de máquinas
guindasteiro, operador de guindaste | is: operador de máquinas
fresador | g: fresadora | is: metalúrgico
ferramenteiro | g: ferramenteira | is: metalúrgico
caldeireiro | g: caldeireira | is: metalúrgico
fundidor | g: fundidora | is: metalúrgico
siderúrgico | g: siderúrgica | is: metalúrgico
foguista | is: operário
auxiliar de produção | is: operário
embalador | g: embaladora | is: trabalhador
gráfico, impressor | is: operário
lixador | g: lixadora | is: operário
polidor | g: polidora | is: operário
envernizador, lustrador | g: envernizadora | is: operário
asfaltador | is: operário
impermeabilizador | is: operário
cavouqueiro | is: operário
serrador | g: serradora | is: trabalhador
carvoeiro | g: carvoeira | is: trabalhador | tr: charcoal burner; carbonero; charbonnier; carbonaio; Köhler
salineiro | g: salineira | is: trabalhador
inspetor de qualidade | g: inspetora de qualidade | is: inspetor
