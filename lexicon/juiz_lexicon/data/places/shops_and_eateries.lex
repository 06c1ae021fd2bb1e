format: 1
# Shops, eateries and services, with their well-known chains.
[lugar]
comércio, estabelecimento comercial, estabelecimento | fam: comercial, comerciante | tr: shop, commerce; comercio; commerce; commercio; Geschäft
loja | is: comércio | fam: lojista | tr: store, shop; tienda; magasin; negozio; Laden, Geschäft
shopping, shopping center, centro comercial | is: comércio | tr: mall, shopping mall; centro comercial; centre commercial; centro commerciale; Einkaufszentrum
Iguatemi, Shopping Iguatemi | is: shopping
outlet, ponta de estoque | is: loja
mercado | is: loja | fam: mercadoria, mercador, mercante, mercantil | tr: market; mercado; marché; mercato; Markt
mercado (de bancas) | is: comércio
supermercado, mercado | is: mercado | fam: mercado | tr: supermarket; supermercado; supermarché; supermercato; Supermarkt
hipermercado | is: supermercado
atacadista, atacado, atacarejo | is: supermercado
Carrefour | is: hipermercado
Walmart | is: hipermercado
Extra | is: hipermercado
Assaí | is: atacadista
Atacadão | is: atacadista
Makro | is: atacadista
Sam's Club | is: atacadista
Pão de Açúcar (supermercado) | is: supermercado
Zaffari | is: supermercado
Pingo Doce | is: supermercado
Lidl | is: supermercado
mercearia, mercadinho, minimercado, venda, empório, bodega, armazém de secos e molhados | is: mercado | fam: merceeiro | tr: grocery store; tienda de comestibles; épicerie; drogheria; Lebensmittelladen
mercado municipal, mercado público, mercadão | is: mercado (de bancas)
mercado de pulgas, feira de antiguidades, feira da ladra | is: mercado (de bancas), feira
feira | is: comércio | fam: feirante | tr: fair, street market; feria; foire, marché; fiera; Markt, Messe
feira (exposição)
feira livre, feira de rua | is: feira
feira de artesanato, feira hippie | is: feira
feira do livro | is: feira
Ceasa | is: mercado (de bancas)
hortifrúti, sacolão, quitanda, frutaria | is: mercado | tr: greengrocer; frutería; primeur; fruttivendolo; Obstladen
padaria, panificadora, padoca, panificação | is: loja | fam: pão, padeiro, panificação | tr: bakery; panadería; boulangerie; panetteria; Bäckerei
confeitaria, doceria, doçaria | is: loja | fam: confeiteiro, confeito, confeitar | tr: pastry shop; confitería, pastelería; pâtisserie; pasticceria; Konditorei
açougue, casa de carnes, talho | is: loja | fam: açougueiro | tr: butcher shop; carnicería; boucherie; macelleria; Metzgerei
peixaria | is: loja | fam: peixe, peixeiro | tr: fish market; pescadería; poissonnerie; pescheria; Fischladen
farmácia, drogaria, botica | is: loja | fam: farmacêutico, fármaco | tr: pharmacy, drugstore; farmacia; pharmacie; farmacia; Apotheke
farmácia de manipulação | is: farmácia
Drogasil | is: farmácia
Droga Raia | is: farmácia
Pague Menos | is: farmácia
Panvel | is: farmácia
Ultrafarma | is: farmácia
livraria | is: loja | fam: livro, livreiro | tr: bookstore, bookshop; librería; librairie; libreria; Buchhandlung
sebo, alfarrabista | is: livraria | tr: used bookstore; librería de viejo; bouquiniste; libreria dell'usato; Antiquariat
Saraiva | is: livraria
Livraria Cultura | is: livraria
papelaria | is: loja | fam: papel | tr: stationery store; papelería; papeterie; cartoleria; Schreibwarenladen
Kalunga | is: papelaria
banca de jornal, banca, banca de revistas, banca de jornais, quiosque de jornais | is: loja | tr: newsstand; quiosco; kiosque à journaux; edicola; Zeitungskiosk
quiosque | is: comércio | tr: kiosk; quiosco; kiosque; chiosco; Kiosk
barraca de praia | is: quiosque
floricultura, florista | is: loja | fam: flor | tr: flower shop; floristería; fleuriste; fioraio; Blumenladen
joalheria, joalharia, ourivesaria | is: loja | fam: joia, joalheiro | tr: jewelry store; joyería; bijouterie; gioielleria; Juwelier
Vivara | is: joalheria
Tiffany | is: joalheria
relojoaria | is: loja | fam: relógio, relojoeiro | tr: watch shop; relojería; horlogerie; orologeria; Uhrengeschäft
ótica, óptica | is: loja | tr: optician; óptica; opticien; ottica; Optiker
perfumaria | is: loja | fam: perfume | tr: perfumery; perfumería; parfumerie; profumeria; Parfümerie
O Boticário, Boticário | is: perfumaria
Sephora | is: perfumaria
sapataria, loja de sapatos, loja de calçados | is: loja | fam: sapato, sapateiro | tr: shoe store; zapatería; cordonnerie; calzoleria; Schuhgeschäft
loja de roupas, butique, boutique, pronto-a-vestir | is: loja | tr: clothing store; tienda de ropa; boutique; negozio di abbigliamento; Modegeschäft
brechó, ~loja de segunda mão | is: loja de roupas | tr: thrift store; tienda de segunda mano; friperie; negozio dell'usato; Secondhandladen
Renner | is: loja de roupas, loja de departamentos
Riachuelo | is: loja de roupas, loja de departamentos
C&A | is: loja de roupas
Zara | is: loja de roupas
Hering | is: loja de roupas
Marisa | is: loja de roupas
loja de departamentos, magazine | is: loja | tr: department store; grandes almacenes; grand magasin; grande magazzino; Kaufhaus
Lojas Americanas, Americanas | is: loja de departamentos
Magazine Luiza, Magalu | is: loja de departamentos
Casas Bahia | is: loja de departamentos
Havan | is: loja de departamentos
Pernambucanas | is: loja de departamentos
Ponto Frio | is: loja
loja de brinquedos | is: loja | tr: toy store; juguetería; magasin de jouets; negozio di giocattoli; Spielwarenladen
Ri Happy | is: loja de brinquedos
loja de conveniência, conveniência | is: loja | tr: convenience store; tienda de conveniencia; supérette; minimarket; Minimarkt
Oxxo | is: loja de conveniência
loja de móveis | is: loja
Ikea | is: loja de móveis
Tok&Stok | is: loja de móveis
loja de material de construção, loja de ferragens, ferragem, casa de ferragens, depósito de construção | is: loja | tr: hardware store; ferretería; quincaillerie; ferramenta; Baumarkt
Leroy Merlin | is: loja de material de construção
Decathlon | is: loja
Cacau Show | is: chocolateria
Kopenhagen | is: chocolateria
chocolateria, chocolataria | is: confeitaria
bomboniere, bombonière | is: loja
loja virtual, loja online, e-commerce, marketplace | is: loja
Mercado Livre | is: loja virtual
Shopee | is: loja virtual
Amazon | is: loja virtual
free shop, duty free | is: loja
sex shop | is: loja
pet shop, petshop, loja de animais | is: loja | tr: pet store; tienda de mascotas; animalerie; negozio di animali; Tierhandlung
Petz | is: pet shop
Cobasi | is: pet shop
bazar | is: loja | tr: bazaar; bazar; bazar; bazar; Basar
armarinho, retrosaria | is: loja
antiquário, loja de antiguidades | is: loja | fam: antigo, antiguidade | tr: antique shop; anticuario; antiquaire; antiquario; Antiquitätenladen
tabacaria, charutaria | is: loja | fam: tabaco | tr: tobacconist; estanco; bureau de tabac; tabaccheria; Tabakladen
camelódromo | is: comércio
concessionária, revendedora, loja de carros | is: loja | tr: car dealership; concesionario; concessionnaire; concessionaria; Autohaus
locadora | is: loja | fam: locar, locação | tr: rental store; tienda de alquiler; loueur; noleggio; Verleih
videolocadora | is: locadora
Blockbuster | is: videolocadora
bicicletaria | is: loja
autopeças | is: loja
casa de penhores | is: loja
# Eateries
restaurante | is: comércio | tr: restaurant; restaurante; restaurant; ristorante; Restaurant, Gaststätte
churrascaria, steakhouse | is: restaurante | fam: churrasco, churrasqueiro | tr: steakhouse; parrilla, asador; grill; bisteccheria; Steakhaus
pizzaria, pizaria | is: restaurante | fam: pizza, pizzaiolo | tr: pizzeria; pizzería; pizzeria; pizzeria; Pizzeria
lanchonete, lancheria, snack-bar | is: restaurante | fam: lanche, lanchar, lancheira | tr: snack bar, diner; cafetería; snack; tavola calda; Imbiss
hamburgueria | is: lanchonete | fam: hambúrguer | tr: burger joint; hamburguesería; restaurant de burgers; hamburgheria; Burgerladen
fast-food | is: lanchonete | tr: fast food; comida rápida; restauration rapide; fast food; Schnellrestaurant
McDonald's, Méqui, Mc Donald's | is: fast-food, hamburgueria | tr: McDonald's; McDonald's; McDo; McDonald's; McDonald's
Burger King, BK | is: fast-food, hamburgueria
Bob's | is: fast-food, hamburgueria
Subway | is: fast-food
KFC | is: fast-food
Habib's | is: fast-food
Giraffas | is: fast-food
Spoleto | is: fast-food
Taco Bell | is: fast-food
Pizza Hut | is: pizzaria, fast-food
Domino's | is: pizzaria, fast-food
Outback | is: restaurante
Madero | is: hamburgueria
Coco Bambu | is: restaurante
Hard Rock Cafe | is: restaurante
Fogo de Chão | is: churrascaria
pastelaria | is: lanchonete | fam: pastel, pasteleiro | tr: pastry shop; pastelería; pâtisserie; pasticceria; Konditorei
cantina | is: restaurante | tr: canteen; cantina; cantine; mensa; Kantine
refeitório | fam: refeição | tr: cafeteria, dining hall; comedor; réfectoire; refettorio; Speisesaal
bandejão, restaurante universitário | is: restaurante, refeitório | not: comércio
bistrô | is: restaurante
trattoria, tratoria | is: restaurante italiano
~restaurante italiano | is: restaurante
~restaurante japonês, sushi bar | is: restaurante
~restaurante chinês | is: restaurante
temakeria | is: restaurante japonês
self-service, restaurante por quilo, restaurante a quilo | is: restaurante
rodízio | is: restaurante
creperia | is: restaurante
marisqueira | is: restaurante
galeteria | is: restaurante
food truck | is: lanchonete
drive-thru | is: lanchonete
praça de alimentação, zona de restauração | tr: food court; patio de comidas; aire de restauration; area ristorazione; Food-Court
cafeteria, café, coffee shop | is: comércio | fam: café, cafezinho | tr: coffee shop, cafe; cafetería; café; caffetteria; Kaffeehaus
Starbucks | is: cafeteria
casa de chá | is: comércio
sorveteria, gelateria, geladaria, gelataria, sorvetaria | is: loja | fam: sorvete, sorveteiro | tr: ice cream parlor; heladería; glacier; gelateria; Eisdiele
açaiteria | is: lanchonete
bar, boteco, botequim, barzinho, buteco, birosca | is: comércio | fam: barman | tr: bar, pub; bar; bar, bistrot; bar; Kneipe
tasca | is: bar, restaurante
pub | is: bar, taverna
taverna, taberna | is: bar | fam: taverneiro | tr: tavern; taberna; taverne; taverna; Taverne
choperia | is: bar
cervejaria | is: bar, fábrica | fam: cerveja, cervejeiro | tr: brewery; cervecería; brasserie; birreria; Brauerei
cachaçaria | is: bar
saloon | is: bar
karaokê, caraoquê, videokê | is: bar | tr: karaoke; karaoke; karaoké; karaoke; Karaoke
# Services
banco, agência bancária | fam: bancário, banqueiro | tr: bank; banco; banque; banca; Bank
Banco do Brasil | is: banco
Caixa Econômica Federal, Caixa, Caixa Econômica | is: banco
Itaú | is: banco
Bradesco | is: banco
Santander | is: banco
Nubank | is: banco
Banco Central | is: banco | in: Brasília
caixa eletrônico, multibanco | tr: ATM; cajero automático; distributeur; bancomat; Geldautomat
casa de câmbio | is: comércio
bolsa de valores, bolsa | tr: stock exchange; bolsa; bourse; borsa; Börse
Bovespa, B3 | is: bolsa de valores | in: São Paulo
lotérica, casa lotérica, loteria | is: comércio | tr: lottery shop; lotería; loterie; ricevitoria; Lottoannahmestelle
correio, Correios, agência dos correios, agência de correio, estação de correios | is: agência | tr: post office; correos; poste; posta; Post
agência | tr: agency; agencia; agence; agenzia; Agentur
agência de viagens, agência de turismo | is: agência | tr: travel agency; agencia de viajes; agence de voyages; agenzia di viaggi; Reisebüro
agência de publicidade | is: agência
agência de empregos | is: agência
imobiliária | is: agência | fam: imóvel | tr: real estate agency; inmobiliaria; agence immobilière; agenzia immobiliare; Maklerbüro
salão de beleza, cabeleireiro, salão de cabeleireiro, instituto de beleza, salão | is: comércio | tr: beauty salon, hair salon; peluquería; salon de coiffure; parrucchiere; Friseursalon
barbearia, barbeiro | is: salão de beleza | fam: barba, barbear | tr: barbershop; barbería; barbier; barbiere; Barbier
esmalteria | is: salão de beleza
spa | tr: spa; balneario; spa; centro benessere; Wellnessbad
estúdio de tatuagem | is: estúdio
lavanderia, lavandaria, tinturaria | is: comércio | fam: lavar, lavadeira, lavagem | tr: laundry, laundromat; lavandería; laverie; lavanderia; Wäscherei
lava-jato, lava-rápido, lava a jato, lava-car, lavagem de carros | is: comércio | tr: car wash; lavadero de autos; station de lavage; autolavaggio; Waschanlage
oficina | tr: workshop, garage; taller; atelier; officina; Werkstatt
oficina mecânica, mecânica | is: oficina | tr: auto repair shop; taller mecánico; garage; autofficina; Autowerkstatt
borracharia | is: oficina | fam: borracha, borracheiro | tr: tire shop; gomería; garage de pneus; gommista; Reifendienst
funilaria | is: oficina
marcenaria, carpintaria | is: oficina | fam: marceneiro | tr: woodshop; carpintería; menuiserie; falegnameria; Tischlerei
serralheria | is: oficina
ferraria, forja | is: oficina
vidraçaria | is: loja
alfaiataria | is: oficina
gráfica, tipografia | is: empresa | tr: print shop; imprenta; imprimerie; tipografia; Druckerei
copiadora, xerox | is: comércio
lan house, cibercafé, cyber café | is: comércio | tr: internet cafe; cibercafé; cybercafé; internet point; Internetcafé
posto de gasolina, posto, posto de combustível, bomba de gasolina, gasolineira, ~posto de abastecimento | is: comércio | tr: gas station; gasolinera; station-service; distributore; Tankstelle
Posto Ipiranga | is: posto de gasolina
Shell | is: posto de gasolina
funerária, agência funerária | is: comércio | fam: funeral, fúnebre | tr: funeral home; funeraria; pompes funèbres; pompe funebri; Bestattungsinstitut
empresa, firma, companhia | fam: empresário, empresarial | tr: company; empresa; entreprise; azienda; Firma, Unternehmen
editora | is: empresa | fam: editar, editor, edição | tr: publisher; editorial; maison d'édition; casa editrice; Verlag
gravadora | is: empresa
emissora, estação de TV | is: empresa
emissora (sem fins comerciais), estação de TV
call center, central de atendimento | is: empresa
redação | is: escritório
estúdio | tr: studio; estudio; studio; studio; Studio
estúdio de gravação | is: estúdio
estúdio fotográfico | is: estúdio
ateliê, atelier | is: oficina, estúdio | tr: studio; taller; atelier; atelier; Atelier
bilheteria, bilheteira | fam: bilhete, bilheteiro | tr: box office; taquilla; billetterie; biglietteria; Kasse
# Other counters and businesses
guichê, balcão de atendimento | tr: counter; ventanilla; guichet; sportello; Schalter
estande, stand | tr: stand, booth; puesto; stand; stand; Stand
filial, sucursal | is: empresa | tr: branch; sucursal; succursale; filiale; Filiale
cooperativa | is: empresa | fam: cooperar | tr: cooperative; cooperativa; coopérative; cooperativa; Genossenschaft
chaveiro | is: loja
distribuidora | is: empresa
construtora, empreiteira | is: empresa
transportadora | is: empresa
seguradora | is: empresa
corretora | is: empresa
produtora | is: empresa
multinacional | is: empresa
startup | is: empresa
estação de rádio, rádio | is: emissora
estação de rádio (sem fins comerciais), rádio | is: emissora (sem fins comerciais)
casa de leilões
loja de eletrodomésticos | is: loja
loja de eletrônicos | is: loja
loja de discos | is: loja
loja de doces | is: loja
loja de presentes | is: loja
loja de souvenirs, loja de lembrancinhas | is: loja
loja de cosméticos | is: loja
loja de fantasias | is: loja
loja de esportes, loja de artigos esportivos | is: loja
loja de 1.99, loja de um e noventa e nove | is: loja
loja de bebidas, distribuidora de bebidas, garrafeira | is: loja
agropecuária, casa de ração | is: loja
chapelaria | is: loja
queijaria | is: loja
leiteria | is: loja
charcutaria | is: loja
rotisseria, rotisserie | is: loja
delicatessen | is: loja
casa de sucos | is: lanchonete
esfiharia, esfirraria | is: lanchonete
tapiocaria | is: lanchonete
marmitaria | is: restaurante
petiscaria | is: bar
~restaurante mexicano | is: restaurante
~restaurante árabe | is: restaurante
~restaurante francês | is: restaurante
~restaurante vegetariano | is: restaurante
restaurante popular | is: restaurante
izakaya | is: bar, restaurante japonês
Centauro | is: loja de esportes
Netshoes | is: loja virtual
Shein | is: loja virtual
AliExpress | is: loja virtual
Apple Store | is: loja de eletrônicos
Fast Shop | is: loja de eletrodomésticos
Daiso | is: loja
H&M | is: loja de roupas
Primark | is: loja de roupas
Macy's | is: loja de departamentos
El Corte Inglés | is: loja de departamentos
Fnac | is: livraria
Telhanorte | is: loja de material de construção
Costco | is: atacadista
7-Eleven | is: loja de conveniência
Drogaria São Paulo | is: farmácia
Drogaria Pacheco | is: farmácia
China in Box | is: restaurante chinês
Popeyes | is: fast-food
Wendy's | is: fast-food, hamburgueria
Dunkin' Donuts | is: cafeteria
Casa do Pão de Queijo | is: cafeteria
Bacio di Latte | is: sorveteria
Chiquinho Sorvetes | is: sorveteria
Graal | is: posto de gasolina, restaurante
Posto BR, Posto Petrobras | is: posto de gasolina
Banco Inter | is: banco
Sicredi | is: banco
Sicoob | is: banco
HSBC | is: banco
Banrisul | is: banco
BNDES | is: banco
Banco Mundial | is: banco
estúdio de TV, estúdio de televisão | is: estúdio
estúdio de cinema | is: estúdio
casa de apostas | is: comércio
loja de instrumentos musicais | is: loja
loja de celulares | is: loja de eletrônicos
~restaurante de frutos do mar | is: restaurante
