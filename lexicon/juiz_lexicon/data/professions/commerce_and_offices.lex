format: 1
# Commerce, management, offices and finance.

[profissao]
comerciante, negociante, mercador | g: mercadora | is: profissional | fam: comércio, comercial, comercializar | tr: merchant, trader; comerciante; commerçant, marchand; commerciante; Händler, Kaufmann
vendedor | g: vendedora | is: comerciante | fam: venda, vender | tr: salesman, seller, salesperson; vendedor; vendeur; venditore; Verkäufer
lojista, ~dono de loja | g: ~dona de loja | is: comerciante | fam: loja | tr: shopkeeper; tendero; boutiquier; negoziante; Ladenbesitzer
balconista, caixeiro, empregado de balcão | is: vendedor, atendente | fam: balcão | tr: shop assistant; dependiente; vendeur; commesso; Verkäufer
atendente | is: funcionário | fam: atender, atendimento | tr: attendant; dependiente; préposé; addetto; Bedienung
caixa, operador de caixa | g: operadora de caixa | is: atendente | tr: cashier; cajero; caissier; cassiere; Kassierer
feirante | is: vendedor | fam: feira | tr: market vendor; feriante; forain; bancarellista; Markthändler
camelô, vendedor ambulante, ambulante, marreteiro, vendedor de rua | g: vendedora ambulante | is: vendedor | fam: camelódromo | tr: street vendor, hawker; vendedor ambulante; camelot; ambulante; Straßenhändler
jornaleiro, ardina | g: jornaleira | is: vendedor | fam: jornal | tr: newsagent; quiosquero; marchand de journaux; giornalaio; Zeitungsverkäufer
florista | is: vendedor | fam: flor, floricultura | tr: florist; florista; fleuriste; fioraio; Florist
livreiro | g: livreira | is: vendedor | fam: livro, livraria | tr: bookseller; librero; libraire; libraio; Buchhändler
corretor | g: corretora | is: vendedor | fam: corretagem | tr: broker; corredor; courtier; mediatore; Makler
corretor de imóveis, agente imobiliário, corretor imobiliário | g: corretora de imóveis, agente imobiliária | is: corretor | tr: realtor, real estate agent; agente inmobiliario; agent immobilier; agente immobiliare; Immobilienmakler
leiloeiro | g: leiloeira | is: vendedor | fam: leilão, leiloar | tr: auctioneer; subastador; commissaire-priseur; banditore; Auktionator
operador de telemarketing, atendente de telemarketing, teleoperador, telemarketing, atendente de call center | g: operadora de telemarketing | is: atendente, operador | tr: telemarketer; teleoperador; téléopérateur; operatore di call center; Telefonverkäufer
caixeiro-viajante, mascate, caixeiro | is: vendedor | tr: traveling salesman, peddler; viajante; commis voyageur; commesso viaggiatore; Hausierer
cambista | is: vendedor | fam: câmbio | tr: scalper; revendedor; revendeur; bagarino; Schwarzhändler
estoquista, almoxarife | is: funcionário | fam: estoque | tr: stock clerk; almacenero; magasinier; magazziniere; Lagerist
empresário, homem de negócios, empreendedor | g: empresária, mulher de negócios, empreendedora | is: profissional | also: individuo | fam: empresa, empresarial | tr: businessman, entrepreneur; empresario; entrepreneur; imprenditore; Unternehmer
executivo | g: executiva | is: administrador | also: individuo | tr: executive; ejecutivo; cadre; dirigente; Manager
administrador, gestor, administrador de empresas | g: administradora, gestora | is: profissional | tr: administrator, manager; administrador; administrateur; amministratore; Verwalter
gerente, gestor | g: gestora | is: administrador, chefe | fam: gerência, gerenciar, gerir | tr: manager; gerente; gérant; direttore; Geschäftsführer
diretor, director, dirigente | g: diretora | is: profissional, chefe | also: individuo | fam: direção, dirigir, diretoria | tr: director; director; directeur; direttore; Direktor
chefe, patrão | g: chefa, patroa | also: individuo | fam: chefia, chefiar | tr: boss, chief; jefe; patron; capo; Chef
empregador | g: empregadora | is: chefe | fam: emprego, empregar | tr: employer; empleador; employeur; datore di lavoro; Arbeitgeber
CEO, diretor executivo, presidente-executivo | g: diretora executiva | is: executivo, diretor, chefe | also: individuo | tr: chief executive; director ejecutivo; PDG; amministratore delegato; Vorstandschef
supervisor, encarregado | g: supervisora, encarregada | is: chefe | tr: supervisor; supervisor; superviseur; supervisore; Aufseher
coordenador | g: coordenadora | is: profissional | tr: coordinator; coordinador; coordinateur; coordinatore; Koordinator
funcionário, empregado, colaborador, assalariado | g: funcionária, colaboradora, assalariada | is: trabalhador | tr: employee; empleado; employé; impiegato; Angestellter
secretária | g: secretário | is: funcionário | fam: secretaria, secretariado | tr: secretary; secretaria; secrétaire; segretaria; Sekretärin
recepcionista, rececionista | is: atendente | fam: recepção, receber | tr: receptionist; recepcionista; réceptionniste; receptionist; Rezeptionist
telefonista | is: atendente | fam: telefone | tr: telephone operator; telefonista; standardiste; centralinista; Telefonist
assistente, auxiliar, ajudante, adjunto | g: adjunta | is: trabalhador | tr: assistant, helper; asistente; assistant; assistente; Assistent
office boy, contínuo, boy | g: office girl | is: mensageiro, funcionário | tr: office boy; cadete; garçon de bureau; fattorino; Bürobote
contador, contabilista, guarda-livros | g: contadora | is: profissional | fam: conta, contar, contabilidade, contábil | tr: accountant; contable; comptable; contabile, ragioniere; Buchhalter
auditor | g: auditora | is: profissional | fam: auditoria | tr: auditor; auditor; auditeur; revisore; Wirtschaftsprüfer
bancário | g: bancária | is: funcionário | fam: banco | tr: bank clerk; bancario; employé de banque; bancario; Bankangestellter
banqueiro | g: banqueira | is: empresário | also: individuo | fam: banco | tr: banker; banquero; banquier; banchiere; Bankier
tesoureiro | g: tesoureira | is: profissional | fam: tesouro, tesouraria | tr: treasurer; tesorero; trésorier; tesoriere; Schatzmeister
investidor | g: investidora | is: profissional | also: individuo | fam: investir, investimento | tr: investor; inversor; investisseur; investitore; Investor
consultor | g: consultora | is: profissional | tr: consultant; consultor; consultant; consulente; Berater
publicitário | g: publicitária | is: profissional | fam: publicidade | tr: adman, advertiser; publicista; publicitaire; pubblicitario; Werbefachmann
relações-públicas, RP | is: profissional | tr: public relations; relaciones públicas; relations publiques; pubbliche relazioni; PR-Berater
digitador | g: digitadora | is: funcionário | fam: digitar | tr: typist; digitador; opérateur de saisie; dattilografo; Datentypist
recrutador, headhunter, caça-talentos, ~caçador de talentos | g: recrutadora | is: profissional | tr: recruiter; reclutador; recruteur; reclutatore; Personalvermittler
síndico | g: síndica | is: administrador | tr: building manager; administrador de fincas; syndic; amministratore di condominio; Hausverwalter
crupiê, croupier, dealer | is: profissional | tr: croupier, dealer; crupier; croupier; croupier; Croupier
bilheteiro | g: bilheteira | is: atendente | fam: bilhete, bilheteria | tr: ticket seller; taquillero; guichetier; bigliettaio; Kartenverkäufer
cerimonialista, organizador de eventos | g: organizadora de eventos | is: profissional | fam: cerimônia | tr: event planner; organizador de eventos; organisateur; cerimoniere; Veranstalter
celebrante | is: profissional
comerciário | g: comerciária | is: funcionário
atacadista, grossista | is: comerciante
varejista, retalhista | is: comerciante
revendedor | g: revendedora | is: vendedor
representante comercial, representante de vendas | is: vendedor
promotor de vendas, demonstrador | g: promotora de vendas, demonstradora | is: vendedor
consultor de vendas | g: consultora de vendas | is: vendedor, consultor
~vendedor de carros | g: ~vendedora de carros | is: vendedor
propagandista | is: vendedor
sacoleiro | g: sacoleira | is: vendedor
muambeiro | g: muambeira | is: vendedor
quitandeiro, verdureiro | g: quitandeira, verdureira | is: vendedor | tr: greengrocer; verdulero; marchand de légumes; fruttivendolo; Gemüsehändler
fruteiro | g: fruteira | is: vendedor
merceeiro, vendeiro, bodegueiro | g: merceeira | is: lojista
barraqueiro | g: barraqueira | is: vendedor
~vendedor de seguros | g: ~vendedora de seguros | is: vendedor
~vendedor de sapatos | g: ~vendedora de sapatos | is: vendedor
~vendedor de porta em porta | g: ~vendedora de porta em porta | is: vendedor
antiquário | g: antiquária | is: comerciante | tr: antique dealer; anticuario; antiquaire; antiquario; Antiquitätenhändler
marchand, galerista | is: comerciante
importador | g: importadora | is: comerciante
exportador | g: exportadora | is: comerciante
fornecedor | g: fornecedora | is: comerciante
distribuidor | g: distribuidora | is: comerciante
doleiro | g: doleira | is: cambista
lotérico | g: lotérica | is: comerciante
repositor | g: repositora | is: funcionário | tr: shelf stacker; reponedor; rayonniste; scaffalista; Regalauffüller
empacotador | g: empacotadora | is: funcionário
conferente | is: funcionário
vitrinista | is: profissional
~caixa de supermercado | is: caixa
~caixa de banco | is: caixa, bancário
~gerente de banco | is: gerente, bancário
~gerente de loja | is: gerente
~gerente de vendas, gerente comercial | is: gerente
gerente de projetos | is: gerente
~gerente de hotel | is: gerente
subgerente | is: gerente
~gerente de marketing | is: gerente
~gerente de RH | is: gerente
gerente de produto | is: gerente
superintendente | is: administrador, chefe
diretor financeiro, CFO | g: diretora financeira | is: diretor, executivo
diretor comercial | g: diretora comercial | is: diretor, executivo
industrial, fabricante | is: empresário
microempresário, microempreendedor, MEI | g: microempresária, microempreendedora | is: empresário
hoteleiro | g: hoteleira | is: empresário
franqueado | g: franqueada | is: empresário
incorporador | g: incorporadora | is: empresário
corretor de seguros | g: corretora de seguros | is: corretor
corretor da bolsa, corretor de valores, operador da bolsa | g: corretora de valores | is: corretor | tr: stockbroker; corredor de bolsa; agent de change; agente di borsa; Börsenmakler
trader, day trader | is: investidor
especulador | g: especuladora | is: investidor
acionista, accionista | is: investidor | not: profissional
financista | is: profissional
atuário | g: atuária | is: profissional
analista financeiro | g: analista financeira | is: analista
~analista de RH, ~analista de recursos humanos | is: analista
~analista de marketing | is: analista
~analista de crédito | is: analista
consultor financeiro | g: consultora financeira | is: consultor
avaliador | g: avaliadora | is: profissional
auxiliar administrativo, assistente administrativo, auxiliar de escritório | g: auxiliar administrativa, assistente administrativa | is: assistente, funcionário
escriturário | g: escriturária | is: funcionário
secretária executiva | g: secretário executivo | is: secretária
trainee | is: funcionário
terceirizado | g: terceirizada | is: funcionário
jovem aprendiz, menor aprendiz | is: funcionário
marqueteiro, profissional de marketing | g: marqueteira | is: publicitário
social media, gestor de redes sociais | is: profissional
gestor de tráfego | g: gestora de tráfego | is: profissional
promoter, promotor de eventos, produtor de eventos | g: promotora de eventos | is: profissional
comprador | g: compradora | is: profissional
organizador | g: organizadora | is: profissional
estrategista | is: profissional
leiturista | is: funcionário
faturista | is: funcionário
agente literário | g: agente literária | is: agente
~agente esportivo, ~empresário de jogador | is: agente, empresário
intermediário, atravessador | g: intermediária, atravessadora
expositor | g: expositora
