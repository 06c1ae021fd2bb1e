format: 1
# School and office supplies, books, documents and money.
[objeto]
material escolar | is: artigo de papelaria | tr: school supplies; útiles escolares; fournitures scolaires; materiale scolastico; Schulsachen
material de escritório | is: artigo de papelaria | tr: stationery, office supplies; material de oficina; fournitures de bureau; cancelleria; Büromaterial
artigo de papelaria, material de papelaria
caneta | is: material escolar, material de escritório | fam: canetada, canetinha | tr: pen; bolígrafo, pluma; stylo; penna; Kugelschreiber, Stift
lápis | is: material escolar, material de escritório | fam: lapiseira | tr: pencil; lápiz; crayon; matita; Bleistift
lápis de cor | is: lápis | not: material de escritório | tr: colored pencil; lápiz de color; crayon de couleur; matita colorata; Buntstift
lapiseira, porta-minas | is: material escolar, material de escritório | tr: mechanical pencil; portaminas; porte-mine; portamine; Druckbleistift
borracha | is: material escolar, material de escritório | fam: borracheiro, borracharia, emborrachado | tr: eraser, rubber; goma; gomme; gomma; Radiergummi
apontador, apara-lápis, afia-lápis, afiadeira, apontador de lápis, aguça | is: material escolar, material de escritório | fam: apontar, ponta | tr: sharpener; sacapuntas; taille-crayon; temperino; Spitzer
régua | is: material escolar, material de escritório, instrumento de medida | tr: ruler; regla; règle; righello; Lineal
compasso | is: material escolar | tr: compass; compás; compas; compasso; Zirkel
esquadro | is: régua | tr: set square; escuadra; équerre; squadra; Geodreieck
transferidor | is: material escolar, instrumento de medida | tr: protractor; transportador; rapporteur; goniometro; Winkelmesser
estojo, penal, estojo escolar | is: material escolar, recipiente | tr: pencil case; estuche; trousse; astuccio; Federmappe
caderno | is: material escolar | fam: caderneta, encadernar | tr: notebook; cuaderno; cahier; quaderno; Heft
caderneta | is: caderno | tr: notebook; libreta; carnet; taccuino; Notizbuch
agenda | is: caderno, material de escritório, material escolar | fam: agendar | tr: planner, diary; agenda; agenda; agenda; Terminkalender
diário | fam: dia | tr: diary, journal; diario; journal; diario; Tagebuch
diário (caderno) | is: diário, caderno | not: material escolar
fichário | is: material escolar, material de escritório | fam: ficha | tr: binder; archivador; classeur; raccoglitore; Ordner
pasta | is: material escolar, material de escritório | tr: folder, briefcase; carpeta; chemise, dossier; cartella; Mappe
bloco de notas, bloco, bloquinho, bloco de anotações | is: material de escritório, material escolar | tr: notepad; bloc; bloc-notes; blocco note; Notizblock
cola | fam: colar, colagem, descolar | tr: glue; pegamento; colle; colla; Kleber
cola (escolar) | is: cola, material escolar, material de escritório
tesoura | is: ferramenta, objeto cortante | fam: tesourada | tr: scissors; tijeras; ciseaux; forbici; Schere
tesoura (escolar) | is: tesoura, material escolar, material de escritório
giz | is: material escolar | tr: chalk; tiza; craie; gesso; Kreide
giz de cera, lápis de cera | is: giz | tr: crayon; crayón; craie grasse; pastello; Wachsmalstift
canetinha, hidrocor, caneta hidrográfica, caneta de feltro, caneta hidrocor | is: caneta | tr: felt-tip pen; rotulador; feutre; pennarello; Filzstift
marca-texto, marcador de texto, caneta marca-texto | is: caneta | tr: highlighter; resaltador; surligneur; evidenziatore; Textmarker
corretivo, branquinho, liquid paper, errorex, corretor, corretivo líquido | is: material escolar, material de escritório | tr: correction fluid; corrector; correcteur; bianchetto; Tipp-Ex
lousa, quadro, quadro-negro, quadro de giz, quadro-verde | is: quadro (painel), material escolar | tr: blackboard, chalkboard; pizarra; tableau; lavagna; Tafel
apagador | is: material escolar | fam: apagar | tr: eraser; borrador; brosse; cancellino; Tafelschwamm
grampeador, agrafador | is: material de escritório, material escolar | fam: grampo, grampear | tr: stapler; grapadora; agrafeuse; cucitrice; Tacker
clipe, clips, clipe de papel | is: material de escritório, material escolar | tr: paper clip; sujetapapeles; trombone; graffetta; Büroklammer
furador, perfurador, furador de papel | is: material de escritório | fam: furar, furo | tr: hole punch; perforadora; perforatrice; perforatrice; Locher
tachinha, percevejo, tacha, pionés | is: material de escritório | tr: thumbtack; chincheta; punaise; puntina; Reißzwecke
fita adesiva, durex, fita-cola | is: fita | tr: tape, sticky tape; cinta adhesiva; scotch; nastro adesivo; Klebeband
fita adesiva (de papelaria), durex | is: fita adesiva, material de escritório, material escolar
carimbo | is: material de escritório | fam: carimbar | tr: stamp; sello; tampon; timbro; Stempel
prancheta | is: material de escritório | tr: clipboard; portapapeles; porte-bloc; portablocco; Klemmbrett
post-it, nota adesiva | is: material de escritório, papel, material escolar | tr: sticky note; pósit; pense-bête; foglietto adesivo; Haftnotiz
estilete, x-ato | is: material de escritório, ferramenta, lâmina | tr: box cutter; cúter; cutter; taglierino; Teppichmesser
adesivo, autocolante, sticker | fam: aderir, adesivar | tr: sticker; pegatina; autocollant; adesivo; Aufkleber
etiqueta | fam: etiquetar | tr: label, tag; etiqueta; étiquette; etichetta; Etikett
etiqueta (adesiva) | is: etiqueta, material de escritório
pincel | is: ferramenta | fam: pincelar, pincelada | tr: paintbrush, brush; pincel; pinceau; pennello; Pinsel
pincel (em sentido amplo)
pincel (escolar) | is: pincel, material escolar
tinta | fam: tinteiro, tingir, tintura | tr: paint, ink; pintura; peinture, encre; vernice, inchiostro; Farbe, Tinte
aquarela, aguarela | is: tinta, material escolar | tr: watercolor; acuarela; aquarelle; acquerello; Aquarell
guache, tinta guache | is: tinta, material escolar | tr: gouache; témpera; gouache; guazzo; Gouache
purpurina, glitter | is: material escolar | tr: glitter; purpurina; paillettes; brillantini; Glitzer
tinteiro | is: recipiente | tr: inkwell; tintero; encrier; calamaio; Tintenfass
pena, pluma | tr: feather, quill; pluma; plume; piuma; Feder
calendário, folhinha | tr: calendar; calendario; calendrier; calendario; Kalender
calendário (de mesa ou de parede), folhinha | is: calendário, material de escritório
mapa, carta geográfica | fam: mapear, mapeamento | tr: map; mapa; carte; mappa; Landkarte
globo terrestre, globo | is: mapa | tr: globe; globo terráqueo; globe; mappamondo; Globus
ábaco | is: material escolar | tr: abacus; ábaco; boulier; abaco; Abakus
marcador de página, marca-página, marcador de livro | is: marcador (de leitura) | tr: bookmark; marcapáginas; marque-page; segnalibro; Lesezeichen
marcador (de leitura)
caneta esferográfica, esferográfica | is: caneta | tr: ballpoint pen; bolígrafo; stylo à bille; penna a sfera; Kugelschreiber
Bic, caneta Bic | is: caneta esferográfica
caneta-tinteiro | is: caneta | tr: fountain pen; estilográfica; stylo plume; stilografica; Füller
caneta gel | is: caneta
Montblanc | is: caneta | not: material escolar
pincel atômico, canetão, marcador, pilot | is: caneta
Faber-Castell | is: lápis
lápis grafite, lápis preto, lápis de escrever | is: lápis
grafite | is: material escolar | tr: lead, graphite; mina; mine; grafite; Mine
caderno de desenho | is: caderno
caderno de caligrafia | is: caderno
caderno espiral | is: caderno
Moleskine | is: caderno
planner | is: agenda
cola bastão | is: cola (escolar)
cola branca | is: cola (escolar)
cola quente | is: cola
supercola, Super Bonder, cola instantânea | is: cola
Durepoxi | is: cola
tesoura sem ponta, tesoura escolar | is: tesoura (escolar)
giz pastel | is: giz
quadro branco | is: quadro (painel), material de escritório | tr: whiteboard; pizarra blanca; tableau blanc; lavagna bianca; Whiteboard
lousa digital | is: lousa | not: artigo de papelaria
mural, quadro de avisos | is: quadro (painel)
flip chart | is: quadro (painel)
fita crepe | is: fita adesiva, material de escritório | tr: masking tape; cinta de carrocero; ruban de masquage; nastro di carta; Kreppband
fita dupla face | is: fita adesiva, material de escritório
silver tape | is: fita adesiva
porta-lápis, porta-canetas | is: material de escritório, recipiente | tr: pencil holder; portalápices; pot à crayons; portapenne; Stiftehalter
peso de papel | is: material de escritório | tr: paperweight; pisapapeles; presse-papiers; fermacarte; Briefbeschwerer
nanquim | is: tinta
tinta a óleo | is: tinta
tinta acrílica | is: tinta
tinta spray | is: tinta, spray
mapa-múndi, planisfério | is: mapa | tr: world map; mapamundi; mappemonde; planisfero; Weltkarte
mapa do tesouro | is: mapa | tr: treasure map; mapa del tesoro; carte au trésor; mappa del tesoro; Schatzkarte
mapa rodoviário | is: mapa
carta náutica | is: mapa
Mapa do Maroto | is: mapa, objeto mágico
decalque | is: adesivo
# Paper
papel | fam: papelaria, papelão, papelada | tr: paper; papel; papier; carta; Papier
papel (de escrever) | is: papel, material escolar, material de escritório
folha, folha de papel | is: papel, material escolar | fam: folhear, folheto | tr: sheet; hoja; feuille; foglio; Blatt
papelão | is: papel | tr: cardboard; cartón; carton; cartone; Pappe
cartolina | is: papel, material escolar | tr: poster board; cartulina; bristol; cartoncino; Karton
papel de presente, papel de embrulho | is: papel, embalagem | tr: wrapping paper; papel de regalo; papier cadeau; carta da regalo; Geschenkpapier
pergaminho | is: papel | tr: parchment, scroll; pergamino; parchemin; pergamena; Pergament
papiro | is: papel | tr: papyrus; papiro; papyrus; papiro; Papyrus
envelope, sobrescrito | is: material de escritório, embalagem | fam: envelopar | tr: envelope; sobre; enveloppe; busta; Umschlag
carta, missiva | is: correspondência | fam: carteiro | tr: letter, card; carta; lettre; lettera; Brief
epístola | is: carta
correspondência | is: meio de comunicação | tr: mail; correo; courrier; posta; Post
selo, selo postal | fam: selar | tr: stamp; sello, estampilla; timbre; francobollo; Briefmarke
cartão | tr: card; tarjeta; carte; carta, biglietto; Karte
cartão-postal, postal | is: cartão, correspondência | tr: postcard; tarjeta postal; carte postale; cartolina; Postkarte
cartão de visita, cartão de visitas | is: cartão | tr: business card; tarjeta de visita; carte de visite; biglietto da visita; Visitenkarte
convite | fam: convidar, convidado | tr: invitation; invitación; invitation; invito; Einladung
bilhete | fam: bilheteria | tr: note, ticket; billete; billet; biglietto; Zettel
ingresso, entrada, tíquete, ticket | is: bilhete | tr: ticket; entrada; billet; biglietto; Eintrittskarte
passagem | is: bilhete | fam: passageiro | tr: ticket; pasaje; billet; biglietto; Fahrkarte
telegrama | is: correspondência | tr: telegram; telegrama; télégramme; telegramma; Telegramm
cartaz, pôster, poster | tr: poster; cartel; affiche; manifesto; Plakat
panfleto, folheto, flyer, folder, prospecto | fam: panfletar | tr: leaflet, pamphlet; folleto; tract; volantino; Flugblatt
cardápio, menu, ementa | tr: menu; menú; carte; menù; Speisekarte
partitura | tr: sheet music, score; partitura; partition; spartito; Noten
papel sulfite, sulfite, papel A4, papel ofício | is: folha, material escolar, material de escritório | tr: printer paper; folio; papier A4; carta da stampante; Druckerpapier
papel almaço | is: papel, material escolar
papel crepom, crepom | is: papel, material escolar
papel-carbono | is: papel | tr: carbon paper; papel carbón; papier carbone; carta carbone; Kohlepapier
papel de seda | is: papel
papel vegetal | is: papel
papel celofane, celofane | is: papel
papel kraft, papel pardo | is: papel
papel-cartão | is: papel
papel de carta | is: papel
papel contact | is: papel, adesivo
papel machê | is: papel
papel reciclado | is: papel
papel quadriculado | is: papel
carta de amor | is: carta
cartão de Natal | is: cartão
cartão de aniversário | is: cartão
cartão telefônico | is: cartão
cartão de embarque | is: cartão
convite de casamento | is: convite
passagem aérea | is: passagem
bilhete de loteria | is: bilhete | tr: lottery ticket; billete de lotería; billet de loterie; biglietto della lotteria; Lottoschein
raspadinha | is: bilhete de loteria
rifa | is: bilhete
santinho | is: panfleto
banner | is: cartaz
página | tr: page; página; page; pagina; Seite
ficha | tr: token, chip; ficha; jeton; gettone; Spielmarke
comanda | is: documento
# Books and periodicals
livro | fam: livraria, livreiro, livreto | tr: book; libro; livre; libro; Buch
livro (escolar) | is: livro, material escolar
dicionário | is: livro, material escolar | not: artigo de papelaria | fam: dicionarista | tr: dictionary; diccionario; dictionnaire; dizionario; Wörterbuch
enciclopédia | is: livro | tr: encyclopedia; enciclopedia; encyclopédie; enciclopedia; Lexikon
enciclopédia (em sentido amplo)
Bíblia, Bíblia Sagrada, Sagradas Escrituras | is: livro sagrado | fam: bíblico | tr: Bible; Biblia; Bible; Bibbia; Bibel
Alcorão, Corão | is: livro sagrado | tr: Quran, Koran; Corán; Coran; Corano; Koran
atlas | is: livro, material escolar | not: artigo de papelaria | tr: atlas; atlas; atlas; atlante; Atlas
apostila, sebenta | is: livro, material escolar | not: artigo de papelaria | tr: handout, workbook; apuntes; polycopié; dispensa; Skript
manual, manual de instruções | is: livro | tr: handbook; manual; manuel; manuale; Handbuch
álbum | is: livro | tr: album; álbum; album; album; Album
revista, magazine | is: meio de comunicação | fam: revisteiro | tr: magazine; revista; revue; rivista; Zeitschrift
gibi, história em quadrinhos, HQ, quadrinhos, revista em quadrinhos, banda desenhada | is: revista | fam: gibiteca | tr: comic book, comics; historieta, cómic; bande dessinée; fumetto; Comic
jornal, gazeta, periódico | is: meio de comunicação | fam: jornalista, jornaleiro, jornalismo | tr: newspaper; periódico; journal; giornale; Zeitung
catálogo | fam: catalogar | tr: catalog; catálogo; catalogue; catalogo; Katalog
lista telefônica | is: livro, catálogo, lista | tr: phone book; guía telefónica; annuaire; elenco telefonico; Telefonbuch
livro sagrado | is: livro
Torá | is: livro sagrado
Talmude | is: livro sagrado
livro didático | is: livro, material escolar | not: artigo de papelaria
livro de receitas | is: livro | tr: cookbook; recetario; livre de cuisine; ricettario; Kochbuch
livro de bolso | is: livro
livro infantil | is: livro
livro de colorir | is: livro
livro de autoajuda | is: livro
e-book, livro digital | is: livro
audiolivro, audiobook | is: livro
best-seller | is: livro
romance | is: livro | tr: novel; novela; roman; romanzo; Roman
biografia | is: livro
autobiografia | is: biografia
antologia | is: livro
cartilha | is: livro
gramática | is: livro
almanaque | is: livro
anuário | is: livro
guia de viagem | is: livro
missal | is: livro
hinário | is: livro
grimório | is: livro
cordel (folheto), folheto de cordel | is: livro
Aurélio | is: dicionário | not: artigo de papelaria
Houaiss | is: dicionário | not: artigo de papelaria
Michaelis | is: dicionário | not: artigo de papelaria
Barsa | is: enciclopédia
Guinness, Livro dos Recordes | is: livro
Dom Casmurro | is: romance
Dom Quixote | is: romance
O Pequeno Príncipe | is: livro
Harry Potter | is: livro
O Senhor dos Anéis | is: romance
Os Lusíadas | is: livro
O Alquimista | is: romance
Vidas Secas | is: romance
Capitães da Areia | is: romance
O Cortiço | is: romance
álbum de fotos, álbum de fotografias | is: álbum | tr: photo album; álbum de fotos; album photo; album fotografico; Fotoalbum
álbum de figurinhas, caderneta de cromos | is: álbum | tr: sticker album; álbum de cromos; album de vignettes; album di figurine; Sammelalbum
mangá | is: gibi | tr: manga; manga; manga; manga; Manga
graphic novel | is: gibi
fanzine | is: revista
Veja | is: revista
Caras | is: revista
Vogue | is: revista
Playboy | is: revista
Capricho | is: revista
Superinteressante | is: revista
tabloide | is: jornal
Folha de S.Paulo, Folha de São Paulo | is: jornal
O Globo | is: jornal
Estadão, O Estado de S. Paulo | is: jornal
New York Times, The New York Times | is: jornal
Diário Oficial | is: jornal
manuscrito | is: documento
# Documents
documento | fam: documentar, documentação | tr: document; documento; document; documento; Dokument
passaporte | is: documento | tr: passport; pasaporte; passeport; passaporto; Reisepass
carteira de identidade, identidade, RG, cédula de identidade, bilhete de identidade, cartão de cidadão | is: documento, carteira (documento) | tr: identity card, ID; carné de identidad; carte d'identité; carta d'identità; Personalausweis
carteira (documento) | is: documento
carteira de motorista, CNH, habilitação, carteira de habilitação, carta de condução, carta de motorista | is: documento, carteira (documento) | tr: driver's license; licencia de conducir; permis de conduire; patente; Führerschein
carteira de trabalho, CTPS | is: documento, carteira (documento) | tr: work card; libreta de trabajo; livret de travail; libretto di lavoro; Arbeitsbuch
certidão | is: documento | tr: certificate; partida; acte; certificato; Urkunde
certificado | is: documento | fam: certificar | tr: certificate; certificado; certificat; certificato; Zertifikat
diploma | is: certificado | fam: diplomado | tr: diploma, degree; diploma; diplôme; diploma; Diplom
contrato | is: documento | fam: contratar, contratual | tr: contract; contrato; contrat; contratto; Vertrag
testamento | is: documento | tr: will; testamento; testament; testamento; Testament
currículo, curriculum, CV, curriculum vitae | is: documento | tr: résumé; currículum; curriculum; curriculum; Lebenslauf
recibo | is: comprovante | fam: receber | tr: receipt; recibo; reçu; ricevuta; Quittung
nota fiscal, cupom fiscal | is: comprovante, nota (documento) | tr: invoice, receipt; factura; facture; scontrino; Rechnung
nota (documento) | is: documento
boleto, boleto bancário | is: documento | tr: bill, payment slip; boleta; facture; bollettino; Zahlschein
boletim, boletim escolar | is: documento | tr: report card; boletín; bulletin; pagella; Zeugnis
receita médica, receita, prescrição | is: documento | tr: prescription; receta; ordonnance; ricetta; Rezept
formulário | is: documento | tr: form; formulario; formulaire; modulo; Formular
CPF | is: documento
título de eleitor | is: documento | tr: voter card; credencial de elector; carte d'électeur; tessera elettorale; Wahlausweis
carteira de estudante, carteirinha | is: documento, carteira (documento)
carteira de vacinação, cartão de vacina | is: documento, carteira (documento)
certidão de nascimento | is: certidão | tr: birth certificate; partida de nacimiento; acte de naissance; certificato di nascita; Geburtsurkunde
certidão de casamento | is: certidão
certidão de óbito, atestado de óbito | is: certidão
certificado de reservista | is: certificado
atestado | is: documento
atestado médico | is: atestado
visto | is: documento
green card | is: visto
escritura | is: documento
procuração | is: documento
alvará | is: documento
apólice | is: documento
laudo | is: documento
relatório | is: documento
ata | is: documento
mandado | is: documento
intimação | is: documento
prontuário | is: documento
boletim de ocorrência, BO | is: documento
histórico escolar | is: documento
comprovante | is: documento
extrato | is: documento
holerite, contracheque, recibo de vencimento | is: comprovante
fatura | is: documento
carnê | is: documento
conta de luz | is: fatura, conta (a pagar)
conta de água | is: fatura, conta (a pagar)
nota promissória, promissória | is: documento, nota (documento)
abaixo-assinado | is: documento
bula | is: documento | tr: package insert; prospecto; notice; bugiardino; Beipackzettel
# Money
dinheiro, grana, bufunfa, dindim, numerário | fam: dinheirama, endinheirado | tr: money, cash; dinero, plata; argent; denaro, soldi; Geld
moeda | is: dinheiro | fam: monetário, moedeiro | tr: coin, currency; moneda; pièce, monnaie; moneta; Münze
cédula, nota, nota de dinheiro, papel-moeda, nota de banco | is: dinheiro | tr: banknote, bill; billete; billet; banconota; Geldschein
cheque | is: documento | tr: check; cheque; chèque; assegno; Scheck
cartão de crédito | is: cartão de banco | tr: credit card; tarjeta de crédito; carte de crédit; carta di credito; Kreditkarte
dólar | is: moeda | fam: doleiro, dolarizar | tr: dollar; dólar; dollar; dollaro; Dollar
real | is: moeda | tr: real; real; réal; real; Real
euro | is: moeda | tr: euro; euro; euro; euro; Euro
tesouro | fam: tesoureiro, tesouraria | tr: treasure; tesoro; trésor; tesoro; Schatz
cupom, cupão, voucher, vale | tr: coupon; cupón; coupon; buono; Gutschein
libra, libra esterlina | is: moeda
iene | is: moeda
yuan | is: moeda
rublo | is: moeda
rupia | is: moeda
franco | is: moeda
peso argentino | is: moeda
cruzeiro (moeda) | is: moeda
cruzado | is: moeda
réis | is: moeda
dracma | is: moeda
centavo, cêntimo | is: moeda
tostão | is: moeda
vintém | is: moeda
dobrão | is: moeda
criptomoeda | is: moeda
bitcoin | is: criptomoeda
troco, trocado | is: dinheiro
talão de cheques, talão
cartão de débito, cartão multibanco | is: cartão de banco
Mastercard | is: cartão de crédito
Visa | is: cartão de crédito
vale-refeição | is: cupom
vale-transporte | is: cupom
vale-presente | is: cupom
# Particular supplies and papers
caneta permanente | is: caneta
caneta de pena, bico de pena | is: caneta | not: material escolar
Stabilo | is: caneta
Parker | is: caneta
lápis (em sentido amplo)
lápis de carpinteiro | is: lápis (em sentido amplo), ferramenta
Pritt | is: cola bastão
Tenaz (cola) | is: cola branca
cola de sapateiro | is: cola
cola de madeira | is: cola
régua T | is: régua
escalímetro | is: régua
tabuada | is: material escolar
EVA | is: material escolar
pasta sanfonada | is: pasta
pasta suspensa | is: pasta | not: material escolar
portfólio | is: pasta
extrator de grampo | is: material de escritório
abridor de cartas | is: material de escritório
almofada de carimbo | is: material de escritório
caderno brochura | is: caderno
sketchbook | is: caderno
diário de bordo | is: diário, documento
tinta de parede, tinta látex | is: tinta, material de construção
tinta de impressora | is: tinta
tinta de tecido | is: tinta
Suvinil | is: tinta de parede
papel fotográfico | is: papel
papel cuchê | is: papel
papel-jornal | is: papel
papel milimetrado | is: papel
papel timbrado | is: papel
papel de arroz | is: papel
mata-borrão | is: papel
papel Canson | is: papel
memorando | is: documento
ofício | is: documento
requerimento | is: documento
declaração | is: documento
petição | is: documento
edital | is: documento
licença | is: documento
credencial | is: documento
salvo-conduto | is: documento
patente | is: documento
carta de alforria | is: documento, carta | not: correspondência, meio de comunicação
carta de recomendação | is: carta
Constituição | is: documento, livro
CNPJ | is: documento
CRLV, documento do carro | is: documento
cartão do SUS | is: documento, cartão
cartão de ponto | is: cartão
Bilhete Único | is: cartão, bilhete
cartão fidelidade | is: cartão
cartela de bingo
prova, exame | tr: test, exam; examen; examen; esame; Prüfung
prova (impressa), exame | is: prova, documento
multa | is: documento | fam: multar | tr: fine, ticket; multa; amende; multa; Strafzettel
código de barras | tr: barcode; código de barras; code-barres; codice a barre; Strichcode
Novo Testamento | is: livro sagrado
Antigo Testamento, Velho Testamento | is: livro sagrado
Evangelho | is: livro sagrado
Vedas | is: livro sagrado
Livro de Mórmon | is: livro sagrado
catecismo | is: livro
vade-mécum | is: livro
livro de poesia | is: livro
livro de ponto | is: livro
Kama Sutra | is: livro
Odisseia | is: livro
Ilíada | is: livro
A Divina Comédia | is: livro
O Príncipe | is: livro
O Diário de Anne Frank | is: livro
O Hobbit | is: romance
Moby Dick | is: romance
Iracema | is: romance
Macunaíma | is: romance
Grande Sertão Veredas | is: romance
Memórias Póstumas de Brás Cubas | is: romance
Cem Anos de Solidão | is: romance
Orgulho e Preconceito | is: romance
O Código Da Vinci | is: romance
Alice no País das Maravilhas | is: livro infantil
Turma da Mônica | is: gibi
Forbes | is: revista
National Geographic | is: revista
IstoÉ | is: revista
Contigo | is: revista
Quatro Rodas | is: revista
Zero Hora | is: jornal
Le Monde | is: jornal
El País | is: jornal
Pasquim, O Pasquim | is: jornal
bolívar | is: moeda
guarani | is: moeda
peseta | is: moeda
marco alemão | is: moeda
florim | is: moeda
denário | is: moeda
pataca | is: moeda
kwanza | is: moeda
ethereum | is: criptomoeda
lista de compras | is: lista | tr: shopping list; lista de la compra; liste de courses; lista della spesa; Einkaufszettel
autógrafo | fam: autografar | tr: autograph; autógrafo; autographe; autografo; Autogramm
rascunho | fam: rascunhar | tr: draft; borrador; brouillon; bozza; Entwurf
# Well-known books
Romeu e Julieta | is: livro
Hamlet | is: livro
Macbeth | is: livro
Otelo | is: livro
O Auto da Compadecida | is: livro
Morte e Vida Severina | is: livro
Os Sertões | is: livro
Quarto de Despejo | is: livro
Casa-Grande e Senzala | is: livro
Sapiens | is: livro
A Arte da Guerra | is: livro
O Capital | is: livro
Manifesto Comunista | is: livro
A Origem das Espécies | is: livro
A República | is: livro
Uma Breve História do Tempo | is: livro
Pai Rico Pai Pobre | is: livro
O Segredo | is: livro
O Poder do Hábito | is: livro
O Monge e o Executivo | is: livro
As Mil e Uma Noites | is: livro
Eneida | is: livro
Sherlock Holmes | is: livro
Percy Jackson | is: livro
As Crônicas de Nárnia, Nárnia | is: livro
Nosso Lar | is: livro
O Mundo de Sofia | is: livro
1984 | is: romance
A Revolução dos Bichos | is: romance
Admirável Mundo Novo | is: romance
Fahrenheit 451 | is: romance
Crime e Castigo | is: romance
Os Irmãos Karamazov | is: romance
Guerra e Paz | is: romance
Anna Karenina | is: romance
Os Miseráveis | is: romance
O Corcunda de Notre-Dame | is: romance
Os Três Mosqueteiros | is: romance
O Conde de Monte Cristo | is: romance
Madame Bovary | is: romance
O Estrangeiro | is: romance
A Metamorfose | is: romance
O Processo | is: romance
Ulisses | is: romance
Drácula | is: romance
Frankenstein | is: romance
O Médico e o Monstro | is: romance
O Retrato de Dorian Gray | is: romance
O Morro dos Ventos Uivantes | is: romance
Jane Eyre | is: romance
Oliver Twist | is: romance
Robinson Crusoé | is: romance
As Viagens de Gulliver | is: romance
A Ilha do Tesouro | is: romance
A Volta ao Mundo em 80 Dias | is: romance
Vinte Mil Léguas Submarinas | is: romance
Viagem ao Centro da Terra | is: romance
O Grande Gatsby | is: romance
O Velho e o Mar | is: romance
O Apanhador no Campo de Centeio | is: romance
O Sol É para Todos | is: romance
Lolita | is: romance
O Nome da Rosa | is: romance
O Amor nos Tempos do Cólera | is: romance
A Casa dos Espíritos | is: romance
Ensaio sobre a Cegueira | is: romance
Memorial do Convento | is: romance
Os Maias | is: romance
O Primo Basílio | is: romance
Amor de Perdição | is: romance
O Guarani | is: romance
A Moreninha | is: romance
A Escrava Isaura | is: romance
Quincas Borba | is: romance
O Ateneu | is: romance
Memórias de um Sargento de Milícias | is: romance
Triste Fim de Policarpo Quaresma | is: romance
O Quinze | is: romance
São Bernardo | is: romance
Menino de Engenho | is: romance
O Tempo e o Vento | is: romance
Gabriela Cravo e Canela | is: romance
Dona Flor e Seus Dois Maridos | is: romance
Tieta do Agreste | is: romance
A Hora da Estrela | is: romance
Meu Pé de Laranja Lima | is: romance
Torto Arado | is: romance
Crepúsculo | is: romance
Jogos Vorazes | is: romance
Divergente | is: romance
A Culpa É das Estrelas | is: romance
A Menina que Roubava Livros | is: romance
O Caçador de Pipas | is: romance
A Cabana | is: romance
Cinquenta Tons de Cinza | is: romance
É Assim que Acaba | is: romance
A Guerra dos Tronos | is: romance
Duna | is: romance
O Iluminado | is: romance
O Conto da Aia | is: romance
O Menino do Pijama Listrado | is: romance
Assassinato no Expresso do Oriente | is: romance
O Guia do Mochileiro das Galáxias | is: romance
Anjos e Demônios | is: romance
O Alienista | is: livro
Harry Potter e a Pedra Filosofal | is: Harry Potter
O Menino Maluquinho | is: livro infantil
Sítio do Picapau Amarelo | is: livro infantil
Reinações de Narizinho | is: livro infantil
Diário de um Banana | is: livro infantil
O Mágico de Oz | is: livro infantil
Peter Pan | is: livro infantil
A Fantástica Fábrica de Chocolate | is: livro infantil
Matilda | is: livro infantil
Pollyanna | is: livro infantil
A Bolsa Amarela | is: livro infantil
Onde Está Wally | is: livro infantil
livro de história | is: livro didático
livro de matemática | is: livro didático
livro de português | is: livro didático
livro de terror | is: livro
livro de ficção | is: livro
livro de contos | is: livro
livro de aventura | is: livro
livro de fantasia | is: livro
livro de orações | is: livro
livro de visitas | is: livro
livro-caixa | is: livro
livro de capa dura | is: livro
livreto | is: livro
coletânea | is: livro
calhamaço | is: livro
compêndio | is: livro
breviário | is: livro
códice | is: livro
guia (livro) | is: livro
romance policial, livro policial | is: romance
minidicionário | is: dicionário
dicionário bilíngue | is: dicionário
dicionário de sinônimos | is: dicionário
Wikipédia | is: enciclopédia (em sentido amplo)
Britannica | is: enciclopédia
Naruto | is: mangá
One Piece | is: mangá
Dragon Ball | is: mangá
Death Note | is: mangá
Tintim | is: gibi
Asterix | is: gibi
Watchmen | is: gibi
Sandman | is: gibi
Tex | is: gibi
Placar (revista) | is: revista
Recreio | is: revista
Marie Claire | is: revista
Rolling Stone | is: revista
Correio Braziliense | is: jornal
Estado de Minas | is: jornal
Valor Econômico | is: jornal
Washington Post | is: jornal
The Guardian | is: jornal
# Other papers
conta (a pagar) | is: documento | tr: bill; cuenta, factura; addition, facture; conto, bolletta; Rechnung
conta de telefone | is: conta (a pagar)
lista, listagem | fam: listar | tr: list; lista; liste; lista, elenco; Liste
tabela
gráfico
infográfico | is: gráfico
cronograma
glossário | is: lista
lista de chamada | is: lista
lista de presentes | is: lista
lista de convidados | is: lista
recado | is: bilhete | tr: note, message; recado; mot; messaggio; Nachricht
lembrete | is: bilhete
roteiro, script | is: documento | fam: roteirista | tr: script, screenplay; guion; scénario; copione; Drehbuch
planilha | is: documento | tr: spreadsheet; hoja de cálculo; tableur; foglio di calcolo; Tabelle
dossiê | is: documento
tratado | is: documento
estatuto | is: documento
decreto | is: documento
orçamento | is: documento
minuta | is: documento
monografia | is: documento
tese | is: documento
questionário | is: documento
gabarito | is: documento
habeas corpus | is: documento
duplicata | is: documento
carteira funcional | is: documento, carteira (documento)
Lei Áurea | is: documento
Magna Carta | is: documento
cartão de banco, cartão bancário | is: cartão
capa (de livro) | tr: cover; portada; couverture; copertina; Einband
encarte | is: panfleto
brochura | is: livro
recorte | is: papel
caneta nanquim | is: caneta
caneta quatro cores | is: caneta
caneta de retroprojetor | is: caneta
caneta azul | is: caneta
caneta vermelha | is: caneta
caneta preta | is: caneta
lápis aquarelável | is: lápis de cor
caderno universitário | is: caderno
caderno de receitas | is: caderno | not: material escolar
grampo de papel, agrafo | is: grampo, material de escritório
tesoura de costura | is: tesoura
tesoura de unha | is: tesoura
tesoura de cabeleireiro | is: tesoura
tesoura de picotar | is: tesoura
tesoura de cozinha | is: tesoura
tesoura cirúrgica | is: tesoura
mapa do Brasil | is: mapa
mapa político | is: mapa
mapa topográfico | is: mapa
mapa do metrô | is: mapa
peso (moeda) | is: moeda
lira (moeda) | is: moeda
escudo (moeda) | is: moeda
won | is: moeda
sestércio | is: moeda
nota de cem | is: cédula
nota de cinquenta | is: cédula
nota de dez | is: cédula
nota falsa | is: cédula
moeda de ouro | is: moeda
moeda de um real | is: moeda
