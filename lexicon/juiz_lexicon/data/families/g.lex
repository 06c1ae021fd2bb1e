format: 1
# Word families whose root starts with G.

[families]
Gabão: gabonês
gabarito: gabaritar
gago: gaguejar, gagueira, gaguez, gaguinho
gaiola: engaiolar
gaita: gaiteiro, gaitista
galã: galante, galanteio, galanteador
galáxia: galáctico, intergaláctico
galeria: galerista
Gales: galês
galho: galhada, galhudo, esgalhar
Gália: gaulês
Galícia: galego
Galileia: galileu
galo: galinha, galinheiro, galinhada, galináceo, galeto, galinho, galinheira
galope: galopar, galopante
ganância: ganancioso
gancho: enganchar
gangue: gângster
ganhar: ganho, ganhador
ganso: gansa
garagem: garagista
garantia: garantir
garçom: garçonete
garfo: garfada, garfar
gargalhar: gargalhada
garganta: gargantilha, ?gargarejo
gargarejo: gargarejar
garimpo: garimpar, garimpeiro, garimpagem
garoa: garoar
garoto: garotada, garotão
garra: ?agarrar
garrafa: garrafão, garrafada, garrafeira, engarrafar, engarrafamento, engarrafador
gás: gasoso, gasoduto, gasômetro, gaseificado, gasosa, ?gasolina, ?gasóleo
gasolina: gasolineiro, gasolineira
gastar: gasto, gastador, gastança, desgastar, desgaste
gástrico: gastrite, gastro, gastrointestinal, gastroenterologista
gastronomia: gastronômico, gastrônomo
gatilho: engatilhar
gato: gatinho, gatão, gataria, gatil, gatinha, gateiro, ?engatinhar, ?gatuno
gaúcho: gauchão, gauchesco, gauchada
gaveta: gaveteiro, gavetão, engavetar, engavetamento
gear: geada
gelatina: gelatinoso, ?gel
gelato: gelateria
gelo: gelar, gelado, geladeira, geladinho, geleira, gélido, congelar, congelador, congelamento, congelante, descongelar, degelo, gelinho, congelado, ?geada, ?gelatina, ?gelato
gema: gemada
gêmeo: trigêmeo, geminado, geminiano
gemer: gemido
gene: genética, genético, geneticista, gênico, genoma, genômica, genótipo, transgênico
genealogia: genealógico
generoso: generosidade
gengiva: gengivite, gengival
gênio: genial, genialidade, genioso
genital: genitália
genocídio: genocida
gente: gentalha, gentarada
gentil: gentileza
geografia: geográfico, geógrafo
geologia: geológico, geólogo
geometria: geométrico
Geórgia: georgiano
geração: geracional
geral: generalizar, generalização, generalidade, generalista, ?genérico
gerar: gerador, ?geração, ?geracional
gerente: gerência, gerenciar, gerenciamento, gerenciador, gerencial, gerir
geriatria: geriatra, geriátrico
gerir: gestão, gestor, autogestão
Germânia: germânico, germano
germe: germinar, germinação, germicida
gesso: engessar, gesseiro
gestar: gestação, gestante, gestacional
gesto: gestual, gesticular
gibi: gibiteca
gigante: gigantesco, gigantismo, agigantar, giga
gim: gin
ginásio: ginasial
ginástica: ginasta, hidroginástica, ?ginásio
ginecologia: ginecologista, ginecológico, gineco
girar: giro, giratório, girassol
giro: girar, giratório, giroscópio, girassol, giroflex
glacial: glaciar, glaciação
glamour: glamoroso, glamouroso
glândula: glandular
glicose: glucose, glicemia, glicogênio
globo: global, globalizar, globalização, globular, englobar, ?glóbulo
glória: glorioso, glorificar, glorificação, vangloriar
goiaba: goiabada, goiabeira, goiabal
Goiás: goiano, Goiânia, goianiense
gol: golo, goleiro, golaço, golear, goleada, goleador
gole: golada, ?engolir
golfe: golfista, minigolfe, golf
golpe: golpear, golpista, contragolpe
goma: engomar, engomadeira
gôndola: gondoleiro
gordo: gordura, gorduroso, gorducho, gordão, engordar, engorda, engordurar, desengordurante
gosma: gosmento
gosto: gostar, gostoso, gostosura, gostosão, desgosto, contragosto, ?degustar, ?gustativo
gota: gotejar, goteira, gotícula, gotejamento
governo: governar, governador, governante, governamental, governista, governação, governança, governabilidade, desgoverno, autogoverno, ?governanta
gozo: gozar, gozação, gozador, gozado
graça: gracinha, gracioso, graciosidade, gracejo, engraçado, engraçadinho, ?desgraça
grade: gradear, gradil, engradado
graduar: graduação, graduado, gradual, gradativo, ?grau
grafia: gráfico, gráfica, grafismo, grafar, ortografia, caligrafia
grafite: grafiteiro, grafitar, graffiti
grama: gramado, gramínea, gramar, graminha
gramática: gramatical, gramático
grampo: grampear, grampeador
granada: granadeiro
grande: grandeza, grandioso, grandiosidade, grandão, grandalhão, engrandecer, grandinho
granja: granjeiro
grão: granulado, granular, grânulo, ?granel, ?granola
gratificar: gratificação, gratificante
grátis: gratuito, gratuidade
grato: gratidão, ingrato, ingratidão, ?gratificar, ?agradecer
gravar: gravação, gravador, gravadora, gravura, regravar
gravata: engravatado, gravataria
grave: gravidade, agravar, agravamento, agravante, agravo
grávida: gravidez, grávido, engravidar
gravidade: gravitação, gravitacional, gravitar
graxa: engraxar, engraxate, engraxador
Grécia: grego, greco
grelha: grelhar, grelhado, grelhador
grêmio: gremista, ?agremiação
greve: grevista
grifo: grifar
grilo: ?grilado
gripe: gripado, gripal, gripar, antigripal
grito: gritar, gritaria, gritante
groselha: groselheira
grosso: grossura, grosseiro, grosseria, engrossar
grude: grudar, grudento, desgrudar
grupo: grupal, grupamento, agrupar, agrupamento, subgrupo
guaraná: guaranazeiro
guarda: guardar, guardador, guardião, guardinha, ?resguardar, ?guarita, ?aguardar
guarnecer: guarnição
Guatemala: guatemalteco
guerra: guerrear, guerreiro, guerrilha, guerrilheiro, aguerrido
guia: guiar, ?guidão, ?guião
guião: guionista
guidão: guidom
guilhotina: guilhotinar
guincho: guinchar
Guiné: guineense
guitarra: guitarrista, guitarrada
gula: guloso, guloseima, gulodice
guri: guria, gurizada

# Words with no relative, whatever they look like
gabinete
gado
gafanhoto
gaivota
gala
galão
Galápagos
galé
galeão
galera
galocha
galpão
gamão
gambá
gamo
Ganges
gangorra
garanhão
garça
gare
gargalo
gari
garoupa
garrote
garupa
gavião
gaze
gazela
gazeta
geleia
general
gênero
gengibre
genro
gergelim
gincana
girafa
gíria
girino
giz
glacê
gladiador
gloss
glossário
glúten
gnomo
gnu
gola
golfinho
golfo
Golias
gomo
gongo
gorila
gorjeta
gorro
gótico
graal
gralha
grana
granito
granizo
graveto
graviola
grife
gringo
gruta
guará
guarani
guardanapo
guaxinim
gude
gueto
guindaste
guru
