format: 1
# School and office supplies, books, documents and money.
[objeto]
material escolar | tr: school supplies; útiles escolares; fournitures scolaires; materiale scolastico; Schulsachen
material de escritório, artigo de papelaria | tr: stationery, office supplies; material de oficina; fournitures de bureau; cancelleria; Büromaterial
caneta | is: material escolar, material de escritório | fam: canetada, canetinha | tr: pen; bolígrafo, pluma; stylo; penna; Kugelschreiber, Stift
lápis | is: material escolar, material de escritório | fam: lapiseira | tr: pencil; lápiz; crayon; matita; Bleistift
lápis de cor | is: lápis | tr: colored pencil; lápiz de color; crayon de couleur; matita colorata; Buntstift
lapiseira, porta-minas | is: material escolar, material de escritório | tr: mechanical pencil; portaminas; porte-mine; portamine; Druckbleistift
borracha | is: material escolar, material de escritório | fam: borracheiro, borracharia, emborrachado | tr: eraser, rubber; goma; gomme; gomma; Radiergummi
apontador, apara-lápis, afia-lápis | is: material escolar, material de escritório | fam: apontar, ponta | tr: sharpener; sacapuntas; taille-crayon; temperino; Spitzer
régua | is: material escolar, material de escritório, instrumento de medida | tr: ruler; regla; règle; righello; Lineal
compasso | is: material escolar | tr: compass; compás; compas; compasso; Zirkel
esquadro | is: régua | tr: set square; escuadra; équerre; squadra; Geodreieck
transferidor | is: material escolar, instrumento de medida | tr: protractor; transportador; rapporteur; goniometro; Winkelmesser
estojo, penal | is: material escolar, recipiente | tr: pencil case; estuche; trousse; astuccio; Federmappe
caderno | is: material escolar | fam: caderneta, encadernar | tr: notebook; cuaderno; cahier; quaderno; Heft
caderneta | is: caderno | tr: notebook; libreta; carnet; taccuino; Notizbuch
agenda | is: caderno, material de escritório | fam: agendar | tr: planner, diary; agenda; agenda; agenda; Terminkalender
diário | is: caderno | fam: dia | tr: diary, journal; diario; journal; diario; Tagebuch
fichário, dossiê | is: material escolar | fam: ficha | tr: binder; archivador; classeur; raccoglitore; Ordner
pasta | is: material escolar, material de escritório | tr: folder, briefcase; carpeta; chemise, dossier; cartella; Mappe
bloco de notas, bloco, bloquinho, bloco de anotações | is: material de escritório | tr: notepad; bloc; bloc-notes; blocco note; Notizblock
cola | is: material escolar, material de escritório | fam: colar, colagem, descolar | tr: glue; pegamento; colle; colla; Kleber
tesoura | is: material escolar, material de escritório, ferramenta | fam: tesourada | tr: scissors; tijeras; ciseaux; forbici; Schere
giz | is: material escolar | tr: chalk; tiza; craie; gesso; Kreide
giz de cera, lápis de cera | is: giz | tr: crayon; crayón; craie grasse; pastello; Wachsmalstift
canetinha, hidrocor, caneta hidrográfica, caneta de feltro | is: caneta | tr: felt-tip pen; rotulador; feutre; pennarello; Filzstift
marca-texto, marcador de texto, caneta marca-texto | is: caneta | tr: highlighter; resaltador; surligneur; evidenziatore; Textmarker
corretivo, branquinho, liquid paper, errorex, corretor | is: material escolar, material de escritório | tr: correction fluid; corrector; correcteur; bianchetto; Tipp-Ex
lousa, quadro, quadro-negro, quadro de giz | is: quadro | tr: blackboard, chalkboard; pizarra; tableau; lavagna; Tafel
apagador | is: material escolar | fam: apagar | tr: eraser; borrador; brosse; cancellino; Tafelschwamm
grampeador, agrafador | is: material de escritório, material escolar | fam: grampo, grampear | tr: stapler; grapadora; agrafeuse; cucitrice; Tacker
clipe, clips, clipe de papel | is: material de escritório | tr: paper clip; sujetapapeles; trombone; graffetta; Büroklammer
furador, perfurador, furador de papel | is: material de escritório | fam: furar, furo | tr: hole punch; perforadora; perforatrice; perforatrice; Locher
tachinha, percevejo, tacha, pionés | is: material de escritório | tr: thumbtack; chincheta; punaise; puntina; Reißzwecke
fita adesiva, durex, fita-cola | is: fita, material de escritório, material escolar | tr: tape, sticky tape; cinta adhesiva; scotch; nastro adesivo; Klebeband
carimbo | is: material de escritório | fam: carimbar | tr: stamp; sello; tampon; timbro; Stempel
prancheta | is: material de escritório | tr: clipboard; portapapeles; porte-bloc; portablocco; Klemmbrett
post-it, nota adesiva | is: material de escritório, papel | tr: sticky note; pósit; pense-bête; foglietto adesivo; Haftnotiz
estilete, x-ato | is: material de escritório, ferramenta, lâmina | tr: box cutter; cúter; cutter; taglierino; Teppichmesser
adesivo, autocolante, sticker | fam: aderir, adesivar | tr: sticker; pegatina; autocollant; adesivo; Aufkleber
etiqueta | fam: etiquetar | tr: label, tag; etiqueta; étiquette; etichetta; Etikett
pincel | is: material escolar, ferramenta | fam: pincelar, pincelada | tr: paintbrush, brush; pincel; pinceau; pennello; Pinsel
tinta | fam: tinteiro, tingir, tintura | tr: paint, ink; pintura; peinture, encre; vernice, inchiostro; Farbe, Tinte
aquarela, aguarela | is: tinta, material escolar | tr: watercolor; acuarela; aquarelle; acquerello; Aquarell
guache, tinta guache | is: tinta, material escolar | tr: gouache; témpera; gouache; guazzo; Gouache
purpurina, glitter | tr: glitter; purpurina; paillettes; brillantini; Glitzer
tinteiro | is: recipiente | tr: inkwell; tintero; encrier; calamaio; Tintenfass
pena, pluma | tr: feather, quill; pluma; plume; piuma; Feder
calendário, folhinha | tr: calendar; calendario; calendrier; calendario; Kalender
mapa, carta geográfica | fam: mapear, mapeamento | tr: map; mapa; carte; mappa; Landkarte
globo terrestre, globo | is: mapa | tr: globe; globo terráqueo; globe; mappamondo; Globus
ábaco | tr: abacus; ábaco; boulier; abaco; Abakus
marcador de página, marca-página, marcador de livro | tr: bookmark; marcapáginas; marque-page; segnalibro; Lesezeichen
caneta esferográfica, esferográfica | is: caneta | tr: ballpoint pen; bolígrafo; stylo à bille; penna a sfera; Kugelschreiber
Bic, caneta Bic | is: caneta esferográfica
caneta-tinteiro | is: caneta | tr: fountain pen; estilográfica; stylo plume; stilografica; Füller
caneta gel | is: caneta
Montblanc | is: caneta
pincel atômico, canetão, marcador, pilot | is: caneta
Faber-Castell | is: lápis
lápis grafite, lápis preto | is: lápis
grafite | is: material escolar | tr: lead, graphite; mina; mine; grafite; Mine
caderno de desenho | is: caderno
caderno de caligrafia | is: caderno
caderno espiral | is: caderno
Moleskine | is: caderno
planner | is: agenda
cola bastão | is: cola
cola branca | is: cola
cola quente | is: cola
supercola, Super Bonder, cola instantânea | is: cola
Durepoxi | is: cola
tesoura sem ponta | is: tesoura
giz pastel | is: giz
quadro branco | is: quadro | tr: whiteboard; pizarra blanca; tableau blanc; lavagna bianca; Whiteboard
lousa digital | is: lousa
mural, quadro de avisos | is: quadro
flip chart | is: quadro
fita crepe | is: fita adesiva | tr: masking tape; cinta de carrocero; ruban de masquage; nastro di carta; Kreppband
fita dupla face | is: fita adesiva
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
Mapa do Maroto | is: mapa
decalque | is: adesivo
# Paper
papel | fam: papelaria, papelão, papelada | tr: paper; papel; papier; carta; Papier
folha, folha de papel | is: papel | fam: folhear, folheto | tr: sheet; hoja; feuille; foglio; Blatt
papelão | is: papel | tr: cardboard; cartón; carton; cartone; Pappe
cartolina | is: papel, material escolar | tr: poster board; cartulina; bristol; cartoncino; Karton
papel de presente, papel de embrulho | is: papel, embalagem | tr: wrapping paper; papel de regalo; papier cadeau; carta da regalo; Geschenkpapier
pergaminho | is: papel | tr: parchment, scroll; pergamino; parchemin; pergamena; Pergament
papiro | is: papel | tr: papyrus; papiro; papyrus; papiro; Papyrus
envelope, sobrescrito | is: material de escritório, embalagem | fam: envelopar | tr: envelope; sobre; enveloppe; busta; Umschlag
carta, correspondência, missiva | fam: carteiro | tr: letter, card; carta; lettre; lettera; Brief
selo, selo postal | fam: selar | tr: stamp; sello, estampilla; timbre; francobollo; Briefmarke
cartão | tr: card; tarjeta; carte; carta, biglietto; Karte
cartão-postal, postal | is: cartão | tr: postcard; tarjeta postal; carte postale; cartolina; Postkarte
cartão de visita, cartão de visitas | is: cartão | tr: business card; tarjeta de visita; carte de visite; biglietto da visita; Visitenkarte
convite | fam: convidar, convidado | tr: invitation; invitación; invitation; invito; Einladung
bilhete | fam: bilheteria | tr: note, ticket; billete; billet; biglietto; Zettel
ingresso, entrada, tíquete, ticket | is: bilhete | tr: ticket; entrada; billet; biglietto; Eintrittskarte
passagem | is: bilhete | fam: passageiro | tr: ticket; pasaje; billet; biglietto; Fahrkarte
telegrama | is: carta | tr: telegram; telegrama; télégramme; telegramma; Telegramm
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
comanda
# Books and periodicals
livro | fam: livraria, livreiro, livreto | tr: book; libro; livre; libro; Buch
dicionário | is: livro | fam: dicionarista | tr: dictionary; diccionario; dictionnaire; dizionario; Wörterbuch
enciclopédia | is: livro | tr: encyclopedia; enciclopedia; encyclopédie; enciclopedia; Lexikon
Bíblia, Bíblia Sagrada, Sagradas Escrituras | is: livro sagrado | fam: bíblico | tr: Bible; Biblia; Bible; Bibbia; Bibel
Alcorão, Corão | is: livro sagrado | tr: Quran, Koran; Corán; Coran; Corano; Koran
atlas | is: livro | tr: atlas; atlas; atlas; atlante; Atlas
apostila, sebenta | is: livro, material escolar | tr: handout, workbook; apuntes; polycopié; dispensa; Skript
manual, manual de instruções | is: livro | tr: handbook; manual; manuel; manuale; Handbuch
álbum | is: livro | tr: album; álbum; album; album; Album
revista, magazine | fam: revisteiro | tr: magazine; revista; revue; rivista; Zeitschrift
gibi, história em quadrinhos, HQ, quadrinhos, revista em quadrinhos, banda desenhada | is: revista | fam: gibiteca | tr: comic book, comics; historieta, cómic; bande dessinée; fumetto; Comic
jornal, gazeta, periódico | fam: jornalista, jornaleiro, jornalismo | tr: newspaper; periódico; journal; giornale; Zeitung
catálogo | fam: catalogar | tr: catalog; catálogo; catalogue; catalogo; Katalog
lista telefônica | is: livro, catálogo | tr: phone book; guía telefónica; annuaire; elenco telefonico; Telefonbuch
livro sagrado | is: livro
Torá | is: livro sagrado
Talmude | is: livro sagrado
livro didático | is: livro, material escolar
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
Aurélio | is: dicionário
Houaiss | is: dicionário
Michaelis | is: dicionário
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
manuscrito
# Documents
documento | fam: documentar, documentação | tr: document; documento; document; documento; Dokument
passaporte | is: documento | tr: passport; pasaporte; passeport; passaporto; Reisepass
carteira de identidade, identidade, RG, cédula de identidade, bilhete de identidade, cartão de cidadão | is: documento | tr: identity card, ID; carné de identidad; carte d'identité; carta d'identità; Personalausweis
carteira de motorista, CNH, habilitação, carteira de habilitação, carta de condução, carta de motorista | is: documento | tr: driver's license; licencia de conducir; permis de conduire; patente; Führerschein
carteira de trabalho, CTPS | is: documento | tr: work card; libreta de trabajo; livret de travail; libretto di lavoro; Arbeitsbuch
certidão | is: documento | tr: certificate; partida; acte; certificato; Urkunde
certificado | is: documento | fam: certificar | tr: certificate; certificado; certificat; certificato; Zertifikat
diploma | is: certificado | fam: diplomado | tr: diploma, degree; diploma; diplôme; diploma; Diplom
contrato | is: documento | fam: contratar, contratual | tr: contract; contrato; contrat; contratto; Vertrag
testamento | is: documento | tr: will; testamento; testament; testamento; Testament
currículo, curriculum, CV, curriculum vitae | is: documento | tr: résumé; currículum; curriculum; curriculum; Lebenslauf
recibo | is: comprovante | fam: receber | tr: receipt; recibo; reçu; ricevuta; Quittung
nota fiscal, cupom fiscal | is: comprovante | tr: invoice, receipt; factura; facture; scontrino; Rechnung
boleto, boleto bancário | is: documento | tr: bill, payment slip; boleta; facture; bollettino; Zahlschein
boletim, boletim escolar | is: documento | tr: report card; boletín; bulletin; pagella; Zeugnis
receita médica, receita, prescrição | is: documento | tr: prescription; receta; ordonnance; ricetta; Rezept
formulário | is: documento | tr: form; formulario; formulaire; modulo; Formular
CPF | is: documento
título de eleitor | is: documento | tr: voter card; credencial de elector; carte d'électeur; tessera elettorale; Wahlausweis
carteira de estudante, carteirinha | is: documento
carteira de vacinação, cartão de vacina | is: documento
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
holerite, contracheque | is: comprovante
fatura | is: documento
carnê | is: documento
conta de luz | is: fatura
conta de água | is: fatura
nota promissória, promissória | is: documento
abaixo-assinado | is: documento
bula | tr: package insert; prospecto; notice; bugiardino; Beipackzettel
# Money
dinheiro, grana, bufunfa, dindim, numerário | fam: dinheirama, endinheirado | tr: money, cash; dinero, plata; argent; denaro, soldi; Geld
moeda | is: dinheiro | fam: monetário, moedeiro | tr: coin, currency; moneda; pièce, monnaie; moneta; Münze
cédula, nota, nota de dinheiro, papel-moeda | is: dinheiro | tr: banknote, bill; billete; billet; banconota; Geldschein
cheque | is: documento | tr: check; cheque; chèque; assegno; Scheck
cartão de crédito | is: cartão | tr: credit card; tarjeta de crédito; carte de crédit; carta di credito; Kreditkarte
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
cartão de débito | is: cartão
Mastercard | is: cartão de crédito
Visa | is: cartão de crédito
vale-refeição | is: cupom
vale-transporte | is: cupom
vale-presente | is: cupom
# Particular supplies and papers
caneta permanente | is: caneta
caneta de pena, bico de pena | is: caneta
Stabilo | is: caneta
Parker | is: caneta
lápis de carpinteiro | is: lápis
Pritt | is: cola bastão
Tenaz (cola) | is: cola branca
cola de sapateiro | is: cola
cola de madeira | is: cola
régua T | is: régua
escalímetro | is: régua
tabuada | is: material escolar
EVA | is: material escolar
pasta sanfonada | is: pasta
pasta suspensa | is: pasta
portfólio | is: pasta
extrator de grampo | is: material de escritório
abridor de cartas | is: material de escritório
almofada de carimbo | is: material de escritório
caderno brochura | is: caderno
sketchbook | is: caderno
diário de bordo | is: diário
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
carta de alforria | is: documento, carta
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
lista de compras | tr: shopping list; lista de la compra; liste de courses; lista della spesa; Einkaufszettel
autógrafo | fam: autografar | tr: autograph; autógrafo; autographe; autografo; Autogramm
rascunho | fam: rascunhar | tr: draft; borrador; brouillon; bozza; Entwurf
