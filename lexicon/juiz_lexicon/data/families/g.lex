format: 1
# Word families: words that start with G.

[families]
Gabão: gabonês
gabarito: gabaritar
gago: gaguejar, gagueira, gaguez
gaiola: engaiolar
gaita: gaiteiro, gaitista
galã: galante, galanteio, galanteador
galáxia: galáctico, intergaláctico
Gales: galês
galho: galhada, galhudo, esgalhar
Gália: gaulês
Galícia: galego
Galileia: galileu
galo: galinha, galinheiro, galinhada, galináceo, galeto
galope: galopar, galopante
ganância: ganancioso
gancho: enganchar
gangue: gângster
ganhar: ganho, ganhador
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
agarrar: agarrão, desgarrar
garrafa: garrafão, garrafada, garrafeira, engarrafar, engarrafamento, engarrafador
gás: gasoso, gasoduto, gasômetro, gaseificado, gasosa, ?gasolina, ?gasóleo
gastar: gasto, gastador, gastança, desgastar, desgaste
gástrico: gastrite, gastro, gastrointestinal, gastroenterologista
gastronomia: gastronômico, gastrônomo
gato: gatinho, gatão, gataria, gatil, ?engatinhar, ?gatuno
gatilho: engatilhar
gaúcho: gauchão, gauchesco, gauchada
gaveta: gaveteiro, gavetão, engavetar, engavetamento
gear: geada
gelatina: gelatinoso, ?gel
gelo: gelar, gelado, geladeira, geladinho, geleira, gélido, congelar, congelador, congelamento, congelante, descongelar, degelo, ?geada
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
geral: generalizar, generalização, generalidade, generalista, ?genérico
gerar: gerador, geração, geracional
gerente: gerência, gerenciar, gerenciamento, gerenciador, gerencial, gerir
gerir: gestão, gestor, autogestão
geriatria: geriatra, geriátrico
Germânia: germânico, germano
germe: germinar, germinação, germicida
gesso: engessar, gesseiro
gestar: gestação, gestante, gestacional
gesto: gestual, gesticular
gibi: gibiteca
gigante: gigantesco, gigantismo, agigantar
ginástica: ginasta, hidroginástica, ?ginásio
ginásio: ginasial
ginecologia: ginecologista, ginecológico
giro: girar, giratório, giroscópio, girassol, giroflex
girar: giro, giratório, girassol
glacial: glaciar, glaciação
glamour: glamoroso, glamouroso
glândula: glandular
glicose: glucose, glicemia, glicogênio
globo: global, globalizar, globalização, globular, englobar, ?glóbulo
glória: glorioso, glorificar, glorificação, vangloriar
goiaba: goiabada, goiabeira
Goiás: goiano, Goiânia, goianiense
gol: golo, goleiro, golaço, golear, goleada, goleador
gole: golada, ?engolir
golfe: golfista, minigolfe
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
grama: gramado, gramínea, gramar
quilograma: grama, ?miligrama
gramática: gramatical, gramático
grampo: grampear, grampeador
grande: grandeza, grandioso, grandiosidade, grandão, grandalhão, engrandecer
granja: granjeiro
grão: granulado, granular, grânulo, ?granel, ?granola
grato: gratidão, ingrato, ingratidão, ?gratificar, ?agradecer
gratificar: gratificação, gratificante
grátis: gratuito, gratuidade
gravar: gravação, gravador, gravadora, gravura, regravar
gravata: engravatado, gravataria
grave: gravidade, agravar, agravamento, agravante, agravo
gravidade: gravitação, gravitacional, gravitar
grávida: gravidez, grávido, engravidar
graxa: engraxar, engraxate
Grécia: grego, greco
grelha: grelhar, grelhado, grelhador
grêmio: gremista, agremiação
greve: grevista
grifo: grifar
gripe: gripado, gripal, gripar, antigripal
grito: gritar, gritaria, gritante
groselha: groselheira
grosso: grossura, grosseiro, grosseria, engrossar
grude: grudar, grudento, desgrudar
grupo: grupal, grupamento, agrupar, agrupamento, subgrupo
guaraná: guaranazeiro
guarda: guardar, guardador, guardião, resguardar, ?guarita
guarnecer: guarnição
Guatemala: guatemalteco
guerra: guerrear, guerreiro, guerrilha, guerrilheiro, aguerrido
guia: guiar, ?guidão, ?guião
guilhotina: guilhotinar
guincho: guinchar
Guiné: guineense
guitarra: guitarrista
gula: guloso, guloseima, gulodice
guri: guria, gurizada

# Compounds whose root starts with another letter
sol: girassol

# Words that only look like another's relative
gabinete
gado
gafanhoto
gaivota
gala
galão
galé
galeão
galera
galeria
galocha
galpão
gamão
gambá
gangorra
ganso
garanhão
garça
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
gnomo
gola
golfinho
golfo
gomo
gongo
gorila
gorjeta
gorro
gótico
gralha
grana
granada
granito
granizo
graveto
graviola
grife
grilo
gringo
gruta
guará
guarani
guardanapo
guaxinim
gude
guindaste
guru
