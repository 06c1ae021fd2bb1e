format: 1
# Fixed terms that are a true kind of their first word.

[animal]
cão de companhia | is: cão
cão sem dono | is: cão | not: animal de estimação
burro de carga | is: burro
cavalo de raça | is: cavalo
pomba da paz | is: pombo
animal de tração | is: animal
gado leiteiro | is: gado
inseto social | is: inseto
ave limícola | is: ave
ave de caça | is: ave
ave de corte | is: ave
cão de faro | is: cão
cão de briga | is: cão
cão de colo | is: cão
gato de telhado | is: gato
boi gordo | is: boi
touro reprodutor | is: touro
gado bovino | is: gado
gado de leite | is: gado
gado confinado | is: gado
galinha de granja | is: galinha
peixe de couro | is: peixe
cão bravo | is: cão
Ovelha Dolly | is: ovelha
Cadela Laika | is: cadela

[gastronomia]
maçã envenenada | is: maçã | not: comida saudável, hortifrúti
gordura saturada | is: gordura
gordura animal | is: gordura
carne de primeira | is: carne
carne de segunda | is: carne
vitamina B | is: vitamina (nutriente) | not: comida
vitamina E | is: vitamina (nutriente) | not: comida
vitamina K | is: vitamina (nutriente) | not: comida
alimento transgênico | is: alimento
ração animal | is: ração
galinha de granja | is: galinha
fruta do pé | is: fruta
fruta da estação | is: fruta
fruta da época | is: fruta
casca de coco | is: casca
óleo de babaçu | is: óleo
água de poço | is: água
ova de peixe | is: ova
óleo de peixe | is: óleo
óleo de fígado de bacalhau | is: óleo
água fervente | is: água
água de torneira | is: água
casca de laranja | is: casca
casca de limão | is: casca
casca de pão | is: casca
massa caseira | is: massa
massa de pão | is: massa
massa de bolo | is: massa
calda de açúcar | is: calda
açúcar queimado | is: açúcar
leite talhado | is: leite
carne nobre | is: carne
carne curada | is: carne
carne processada | is: carne
churrasco na laje | is: churrasco | not: comida gaúcha
churrasco de gato | is: churrasco | not: comida gaúcha
almoço de família | is: almoço
almoço de negócios | is: almoço
comida de vó | is: comida
comida de mãe | is: comida
comida afetiva | is: comida
comida de astronauta | is: comida
comida de panela | is: comida
comida pronta | is: comida
alimento perecível | is: alimento
alimento não perecível | is: alimento
alimento funcional | is: alimento
alimento integral | is: alimento
grão integral | is: grão
Chocolate Surpresa | is: chocolate
Pirulito Pop | is: pirulito
Café Pilão | is: café
Café do Ponto | is: café
Café Pelé | is: café
Açúcar União | is: açúcar
Sal Cisne | is: sal
Azeite Gallo | is: azeite
Azeite Andorinha | is: azeite
Óleo Liza | is: óleo
Aveia Quaker | is: aveia
Manteiga Aviação | is: manteiga
Guaraná Dolly | is: guaraná

[geral]
música popular | is: música
música caipira | is: música
música ambiente | is: música
música de câmara | is: música
música-tema | is: música
música sacra | is: música
banda marcial | is: banda
banda de garagem | is: banda
jogo de futebol | is: jogo
jogo amistoso | is: jogo
jogo da verdade | is: jogo
jogo de ida | is: jogo
jogo de volta | is: jogo
jogo-treino | is: jogo
teatro de revista | is: teatro
teatro de rua | is: teatro
teatro de bonecos | is: teatro
teatro de sombras | is: teatro
teatro de fantoches | is: teatro
cinema mudo | is: cinema
cinema novo | is: cinema
cinema nacional | is: cinema
romance histórico | is: romance (gênero literário)
couro sintético | is: couro
órgão genital | is: órgão
órgão vital | is: órgão
gordura saturada | is: gordura
gordura animal | is: gordura
pedra semipreciosa | is: pedra
pedra fundamental | is: pedra
pedra angular | is: pedra
língua materna | is: idioma
língua estrangeira | is: idioma
língua morta | is: idioma
língua oficial | is: idioma
água encanada | is: água
água corrente | is: água
água doce | is: água
água salgada | is: água
água salobra | is: água
água da chuva | is: água
água de reúso | is: água
água parada | is: água
água destilada | is: água
exame final | is: prova
exame de direção | is: prova
vitamina B | is: vitamina
vitamina E | is: vitamina
vitamina K | is: vitamina
músculo cardíaco | is: músculo
osso sacro | is: osso
osso da sorte | is: osso
cera quente | is: cera
cera de abelha | is: cera
estrela de Belém | is: estrela
estrela-guia | is: estrela
estrela de nêutrons | is: estrela
espírito maligno | is: espírito
sonho lúcido | is: sonho
buraco da fechadura | is: buraco
lixo orgânico | is: lixo
lixo eletrônico | is: lixo
lixo hospitalar | is: lixo
lixo tóxico | is: lixo
lixo nuclear | is: lixo
lixo espacial | is: lixo
prova oral | is: prova
prova final | is: prova
prova de recuperação | is: prova
triângulo retângulo | is: triângulo
triângulo equilátero | is: triângulo
triângulo isósceles | is: triângulo
vidro fumê | is: vidro
ferro batido | is: ferro
ferro fundido | is: ferro
madeira maciça | is: madeira
madeira de lei | is: madeira
prata de lei | is: prata
ouro maciço | is: ouro
pintura corporal | is: pintura
combustível fóssil | is: combustível
rocha vulcânica | is: rocha
rocha sedimentar | is: rocha
rocha metamórfica | is: rocha
diamante bruto | is: diamante
nadadeira dorsal, barbatana dorsal | is: nadadeira
cristal de rocha | is: cristal
transporte escolar | is: transporte
transporte aéreo | is: transporte
transporte marítimo | is: transporte
transporte ferroviário | is: transporte
transporte rodoviário | is: transporte
transporte de carga | is: transporte
dinheiro vivo | is: dinheiro
física quântica | is: física
álcool etílico | is: álcool
metal pesado | is: metal
gol contra | is: gol
gol olímpico | is: gol
gol de placa | is: gol
gol de bicicleta | is: gol
gol de letra | is: gol
gol de honra | is: gol
gol de ouro | is: gol
gol de cabeça | is: gol
prêmio de consolação | is: prêmio
salto triplo | is: salto
salto mortal | is: salto
loteria federal | is: loteria
multa de trânsito | is: multa
língua bífida | is: língua
couro de boi | is: couro
pena de pavão | is: pena
pena de ganso | is: pena
lã de ovelha | is: lã
pele de cobra | is: pele
pele de onça | is: pele
couro de jacaré | is: couro
casco de tartaruga | is: casco
barbatana de tubarão | is: barbatana
veneno de cobra | is: veneno
dente incisivo | is: dente
voo nupcial | is: voo
noite polar | is: noite
clima polar | is: clima
clima desértico | is: clima
clima subtropical | is: clima
clima mediterrâneo | is: clima
clima continental | is: clima
clima árido | is: clima
clima de montanha | is: clima
gelo eterno | is: gelo
vento contrário | is: vento
vento sul | is: vento
vento norte | is: vento
brisa do mar | is: brisa
chuva torrencial | is: chuva
chuva orográfica | is: chuva
tempestade elétrica | is: tempestade
tempestade de raios | is: tempestade
nuvem de chuva | is: nuvem
lixo seco | is: lixo
lixo reciclável | is: lixo
lixo doméstico | is: lixo
lixo atômico | is: lixo
árvore nativa | is: árvore
planta anual | is: planta
planta perene | is: planta
planta parasita | is: planta
planta daninha | is: planta
cera de carnaúba | is: cera
solo fértil | is: solo
solo arenoso | is: solo
solo argiloso | is: solo
terra fértil | is: terra
água de poço | is: água
rocha ígnea | is: rocha
rocha magmática | is: rocha
dente cariado | is: dente
dente permanente | is: dente
cirurgia estética | is: cirurgia
cirurgia robótica | is: cirurgia
cirurgia a laser | is: cirurgia
cirurgia eletiva | is: cirurgia
sangue arterial | is: sangue
sangue venoso | is: sangue
dor lombar | is: dor
dor no peito | is: dor
dor fantasma | is: dor
dor do parto | is: dor
dor de crescimento | is: dor
tosse de cachorro | is: tosse
doença cardíaca | is: doença
doença hereditária | is: doença
doença genética | is: doença
doença infecciosa | is: doença
doença degenerativa | is: doença
doença tropical | is: doença
doença respiratória | is: doença
doença de pele | is: doença
doença ocupacional | is: doença
doença do rato | is: doença
gripe asiática | is: gripe
infecção generalizada | is: infecção
infecção intestinal | is: infecção
alergia alimentar | is: alergia
pele oleosa | is: pele
pele seca | is: pele
carvão ativado | is: carvão (em sentido amplo)
droga ilícita | is: droga
droga sintética | is: droga
parto cesáreo | is: parto
parto prematuro | is: parto
dieta balanceada | is: dieta
dieta da lua | is: dieta
água fervente | is: água
água de torneira | is: água
receita de família | is: receita
receita da vovó | is: receita
tecido sintético | is: tecido
lã merino | is: lã
algodão egípcio | is: algodão
seda pura | is: seda
couro legítimo | is: couro
couro ecológico | is: couro
ouro rosé | is: ouro
prata 925 | is: prata
pedra bruta | is: pedra
cabelo liso | is: cabelo
cabelo cacheado | is: cabelo
cabelo crespo | is: cabelo
cabelo ondulado | is: cabelo
cabelo branco | is: cabelo
cabelo grisalho | is: cabelo
pintura facial | is: pintura
dinheiro trocado | is: dinheiro
salário-base | is: salário
trabalho noturno | is: trabalho
trabalho temporário | is: trabalho
trabalho autônomo | is: trabalho
trabalho pesado | is: trabalho
trabalho híbrido | is: trabalho
emprego fixo | is: emprego
emprego público | is: emprego
aposentadoria por invalidez | is: aposentadoria
venda online | is: venda
dinheiro em espécie | is: dinheiro
dinheiro falso | is: dinheiro
empréstimo consignado | is: empréstimo
imposto predial | is: imposto
passeio escolar | is: passeio
aula prática | is: aula
aula teórica | is: aula
aula de reforço | is: aula
aula inaugural | is: aula
aula online | is: aula
prova surpresa | is: prova
prova dissertativa | is: prova
prova objetiva | is: prova
prova prática | is: prova
triângulo escaleno | is: triângulo
força gravitacional | is: força
estrela binária | is: estrela
estrela anã | is: estrela
eclipse total | is: eclipse
força de atrito | is: força
força motriz | is: força
força magnética | is: força
energia mecânica | is: energia
energia química | is: energia
energia geotérmica | is: energia
energia das marés | is: energia
energia verde | is: energia
energia alternativa | is: energia
luz branca | is: luz
luz visível | is: luz
luz infravermelha | is: luz
luz ultravioleta | is: luz
luz artificial | is: luz
luz fria | is: luz
urânio enriquecido | is: urânio
metal nobre | is: metal
metal alcalino | is: metal
gás tóxico | is: gás
gás inflamável | is: gás
célula animal | is: célula
célula vegetal | is: célula
célula nervosa | is: célula
mensagem instantânea | is: mensagem
mensagem de áudio | is: mensagem
ataque cibernético | is: ataque
senha forte | is: senha
voo direto | is: voo
voo comercial | is: voo
voo fretado | is: voo
voo solo | is: voo
voo panorâmico | is: voo
passeio de barco | is: passeio
passeio de escuna | is: passeio
passeio de balão | is: passeio
passeio de gôndola | is: passeio
viagem de formatura | is: viagem
viagem de ida | is: viagem
roubo de carga | is: roubo
roubo de carro | is: roubo
crime virtual | is: crime
crime de ódio | is: crime
guerra química | is: guerra
guerra biológica | is: guerra
guerra psicológica | is: guerra
música de fundo | is: música
filme mudo | is: filme
filme de época | is: filme
filme de arte | is: filme
filme caseiro | is: filme
prêmio em dinheiro | is: prêmio
banda cover | is: banda
banda de abertura | is: banda
música instrumental | is: música
música barroca | is: música
música folclórica | is: música
música infantil | is: música
música ao vivo | is: música
forró pé de serra | is: forró
teatro do absurdo | is: teatro
teatro musical | is: teatro
teatro amador | is: teatro
pintura abstrata | is: pintura
pintura mural | is: pintura
pintura a dedo | is: pintura
desenho livre | is: desenho
desenho técnico | is: desenho (em sentido amplo)
gol de pênalti | is: gol
gol de falta | is: gol
gol anulado | is: gol
gol relâmpago | is: gol
jogo de tiro | is: jogo
jogo de luta | is: jogo
jogo de plataforma | is: jogo
cera de vela | is: cera
música de elevador | is: música
Guerra das Rosas | is: guerra
Guerra dos Trinta Anos | is: guerra
Guerra dos Sete Anos | is: guerra
Guerra dos Seis Dias | is: guerra
Guerra do Peloponeso | is: guerra
Guerra da Crimeia | is: guerra
Guerra da Ucrânia | is: guerra
Guerra dos Emboabas | is: guerra
Guerra dos Mascates | is: guerra
Batalha dos Guararapes | is: batalha
Batalha do Riachuelo | is: batalha
Batalha das Termópilas | is: batalha
Batalha de Aljubarrota | is: batalha
Batalha de Trafalgar | is: batalha
Terremoto de Lisboa | is: terremoto
Furacão Katrina | is: furacão

[individuo]
banda marcial | is: banda
banda de garagem | is: banda
fã de carteirinha | is: fã
celebridade instantânea | is: celebridade
doador universal | is: doador
doador de sangue | is: doador
bebê de proveta | is: bebê
espírito maligno | is: espírito
convidado de honra | is: convidado
fiel escudeiro | is: escudeiro
anjo da morte | is: anjo
príncipe regente | is: príncipe
cavaleiro negro | is: cavaleiro
cavaleiro andante | is: cavaleiro
viajante do tempo | is: viajante
irmão de sangue | is: irmão
amigo íntimo | is: amigo
menino de rua | is: menino
criança prodígio | is: criança
testemunha ocular | is: testemunha
testemunha de defesa | is: testemunha
testemunha-chave | is: testemunha
preso político | is: preso
prisioneiro de guerra | is: prisioneiro
veterano de guerra | is: veterano
herói de guerra | is: herói
herói nacional | is: herói
sócio majoritário | is: sócio
campeão mundial | is: campeão
campeão olímpico | is: campeão
cliente fiel | is: cliente
cliente oculto | is: cliente
sócio-fundador | is: sócio
réu confesso | is: réu
herdeiro do trono | is: herdeiro
rei consorte | is: rei
rainha consorte | is: rainha
príncipe consorte | is: príncipe
ídolo nacional | is: ídolo
ídolo teen | is: ídolo
galã de novela | is: galã
banda cover | is: banda
banda de abertura | is: banda
deus da guerra | is: deus
deus do mar | is: deus
deus do amor | is: deus
deus do vinho | is: deus
deusa do amor | is: deusa
deusa da beleza | is: deusa
deusa da sabedoria | is: deusa
madrasta má | is: madrasta
bruxa boa | is: bruxa
vizinho de porta | is: vizinho
vizinho de cima | is: vizinho
filho do meio | is: filho
filho temporão | is: filho
pai de primeira viagem | is: pai
mãe de primeira viagem | is: mãe

[lugar]
casa própria | is: casa
casa popular | is: casa
casa de temporada | is: casa
cidade perdida | is: cidade
cidade santa | is: cidade
cidade-dormitório | is: cidade
rádio pirata | is: estação de rádio (sem fins comerciais)
escola dominical | is: escola
escola militar | is: escola
escola bíblica | is: escola
escola normal | is: escola
escola integral | is: escola
mata fechada | is: mata
mata nativa | is: mata
estrela de Belém | is: estrela
estrela-guia | is: estrela
estrela de nêutrons | is: estrela
poço dos desejos | is: poço
fonte dos desejos | is: fonte
fonte da juventude | is: fonte
fonte termal | is: fonte
floresta equatorial | is: floresta, bioma
país emergente | is: país
país desenvolvido | is: país
país em desenvolvimento | is: país
tribunal de justiça | is: tribunal
tribunal de contas | is: tribunal
abrigo nuclear | is: abrigo
horta comunitária | is: horta
moinho d'água | is: moinho
orla marítima | is: orla
jardim vertical | is: jardim
jardim suspenso | is: jardim
feira de adoção | is: feira (exposição)
feira de ciências | is: feira (exposição)
empresa estatal | is: empresa
empresa familiar | is: empresa
universidade pública | is: universidade
loja física | is: loja
albergue da juventude | is: albergue
praça pública | is: praça
rodovia federal | is: rodovia
estrada vicinal | is: estrada
cais do porto | is: cais
abrigo de animais | is: abrigo
safári fotográfico | is: safári
reserva extrativista | is: reserva
reserva biológica | is: reserva
garimpo ilegal | is: garimpo
duna de areia | is: duna
sertão nordestino | is: sertão
mata de galeria | is: mata
mata de cocais | is: mata, bioma
mata de igapó | is: mata
mata de várzea | is: mata
campo rupestre | is: campo
campo de trigo | is: campo
casa de sapê | is: casa
rio perene | is: rio
rio temporário | is: rio
rio subterrâneo | is: rio
planície costeira | is: planície
vulcão extinto | is: vulcão
vulcão adormecido | is: vulcão
praia particular | is: praia
mercado de peixe | is: mercado
sala de recuperação | is: sala
agência de modelos | is: agência
sala da diretoria | is: sala
cantina escolar | is: cantina
biblioteca escolar | is: biblioteca
campus universitário | is: campus
cratera lunar | is: cratera
estrela binária | is: estrela
estrela anã | is: estrela
galáxia espiral | is: galáxia
planeta gasoso | is: planeta
planeta rochoso | is: planeta
observatório astronômico | is: observatório
torre de transmissão | is: torre
torre de celular | is: torre
casa inteligente | is: casa
cidade inteligente | is: cidade
estacionamento rotativo | is: estacionamento
pista simples | is: pista
pista expressa | is: pista
casa de hóspedes | is: casa
cidade planejada | is: cidade
praça central | is: praça
praça da matriz | is: praça
bairro residencial | is: bairro
calçada portuguesa | is: calçada
rua de pedestres | is: rua
torre do relógio | is: torre
torre inclinada | is: torre
cela solitária | is: cela
cela especial | is: cela
palácio do governo | is: palácio
palco italiano | is: palco
ateliê de pintura | is: ateliê
escola de magia | is: escola
sala de troféus | is: sala
quadra de saibro | is: quadra
quadra de grama | is: quadra
casa de aluguel | is: casa
Livraria Saraiva | is: livraria

[objeto]
tela plana | is: tela
câmera escondida | is: câmera
romance histórico | is: romance
livro de cabeceira | is: livro
livro de ouro | is: livro
livro de feitiços | is: livro
carta aberta | is: carta
carta de demissão | is: carta
carta registrada | is: carta
couro sintético | is: couro
pedra semipreciosa | is: pedra
pedra fundamental | is: pedra
pedra angular | is: pedra
banco dos réus | is: banco
soro caseiro | is: soro
osso sacro | is: osso
osso da sorte | is: osso
cera quente | is: cera
cera de abelha | is: cera
mesa de trabalho | is: mesa
poço dos desejos | is: poço
elixir da vida | is: elixir
lâmpada maravilhosa | is: lâmpada
arca do tesouro | is: baú
fogueira de São João | is: fogueira
cimento queimado | is: cimento
lixo orgânico | is: lixo
lixo eletrônico | is: lixo
lixo hospitalar | is: lixo
lixo tóxico | is: lixo
lixo nuclear | is: lixo
lixo espacial | is: lixo
roupa de gala | is: roupa
álbum de família | is: álbum
prova oral | is: prova
prova final | is: prova
prova de recuperação | is: prova
piso frio | is: piso
vidro fumê | is: vidro
ferro batido | is: ferro (metal)
ferro fundido | is: ferro (metal)
madeira maciça | is: madeira
madeira de lei | is: madeira
muro de arrimo | is: muro
viga mestra | is: viga
tanque de lavar | is: tanque
contrato de aluguel | is: contrato
contrato de trabalho | is: contrato
prata de lei | is: prata
traje a rigor | is: traje
manga curta | is: manga
manga longa | is: manga
manga comprida | is: manga
gola alta | is: gola
gola rolê | is: gola
gola V | is: gola
ouro maciço | is: ouro
anel de compromisso | is: anel
arma do crime | is: arma
arma secreta | is: arma
brasão de armas | is: brasão
combustível fóssil | is: combustível
rocha vulcânica | is: rocha
rocha sedimentar | is: rocha
rocha metamórfica | is: rocha
diamante bruto | is: diamante
adubo orgânico | is: adubo
moinho d'água | is: moinho
fumo de rolo | is: fumo
isca viva | is: isca
cristal de rocha | is: cristal
cheque sem fundo | is: cheque
cheque em branco | is: cheque
cheque pré-datado | is: cheque
dinheiro vivo | is: dinheiro
moeda estrangeira | is: moeda
bilhete premiado | is: bilhete
cupom de desconto | is: cupom
álcool etílico | is: álcool
metal pesado | is: metal
telescópio espacial | is: telescópio
computador pessoal | is: computador
foto de perfil | is: foto
prêmio de consolação | is: prêmio
dama de copas | is: dama (carta)
loteria federal | is: loteria
figurinha repetida | is: figurinha
câmbio manual | is: câmbio
farol alto | is: farol
farol baixo | is: farol
pneu careca | is: pneu
diário de viagem | is: diário
calendário gregoriano | is: calendário
calendário lunar | is: calendário
multa de trânsito | is: multa
lombada eletrônica | is: lombada
peça de reposição | is: peça
carta de tarô | is: carta (de jogar)
bola oito | is: bola
disco de platina | is: disco
disco de ouro | is: disco
couro de boi | is: couro
pena de pavão | is: pena
pena de ganso | is: pena
lã de ovelha | is: lã
couro de jacaré | is: couro
veneno de cobra | is: veneno
lixo seco | is: lixo
lixo reciclável | is: lixo
lixo doméstico | is: lixo
lixo atômico | is: lixo
tronco de árvore | is: tronco
cera de carnaúba | is: cera
rocha ígnea | is: rocha
rocha magmática | is: rocha
anestesia peridural | is: anestesia
anestesia raquidiana | is: anestesia
mesa de operação | is: mesa
leito hospitalar | is: leito
leito de UTI | is: leito
laudo médico | is: laudo
vacina tríplice | is: vacina
vacina antitetânica | is: vacina
calendário de vacinação | is: calendário
remédio controlado | is: remédio
carvão ativado | is: carvão | not: combustível
mesa de doces | is: mesa
mesa de frios | is: mesa
filtro de papel | is: filtro
mesa de café | is: mesa
livro de reclamações | is: livro
barril de carvalho | is: barril
rolha de cortiça | is: rolha
decote em V | is: decote
decote canoa | is: decote
gola polo | is: gola
gola careca | is: gola
manga bufante | is: manga
manga três quartos | is: manga
manga raglã | is: manga
renda de bilro | is: renda
renda renascença | is: renda
tecido sintético | is: tecido
lã merino | is: lã
algodão egípcio | is: algodão
seda pura | is: seda
couro legítimo | is: couro
couro ecológico | is: couro
estampa floral | is: estampa
estampa de oncinha | is: estampa
estampa xadrez | is: estampa
roupa de marca | is: roupa
roupa de grife | is: roupa
roupa de domingo | is: roupa
roupa de festa | is: roupa
roupa de trabalho | is: roupa
roupa usada | is: roupa
traje passeio | is: traje
traje esporte | is: traje
traje de noite | is: traje
uniforme de gala | is: uniforme
revista de moda | is: revista
laço de fita | is: laço
lente multifocal | is: lente
lente bifocal | is: lente
joia de família | is: joia
joia rara | is: joia
ouro rosé | is: ouro
prata 925 | is: prata
pedra bruta | is: pedra
aliança de ouro | is: aliança
maquiagem definitiva | is: maquiagem
maquiagem artística | is: maquiagem
dinheiro trocado | is: dinheiro
cesta natalina | is: cesta
móvel sob medida | is: móvel
dinheiro em espécie | is: dinheiro
dinheiro falso | is: dinheiro
cofre de porquinho | is: cofre
etiqueta de preço | is: etiqueta
livro de chamada | is: livro
calendário escolar | is: calendário
prova surpresa | is: prova
prova dissertativa | is: prova
prova objetiva | is: prova
prova prática | is: prova
revista científica | is: revista
mapa celeste | is: mapa
pêndulo de Newton | is: pêndulo
pêndulo de Foucault | is: pêndulo
computador quântico | is: computador
espelho côncavo | is: espelho
espelho convexo | is: espelho
lente convergente | is: lente
cal virgem | is: cal
metal nobre | is: metal
metal alcalino | is: metal
tela sensível ao toque | is: tela
câmera frontal | is: câmera
câmera traseira | is: câmera
TV digital | is: TV
radar móvel | is: radar | not: instrumento de navegação
radar fixo | is: radar | not: instrumento de navegação
pneu furado | is: pneu
motor a explosão | is: motor
sensor de estacionamento | is: sensor
câmera de ré | is: câmera
computador de bordo | is: computador
carro oficial | is: carro
vagão feminino | is: vagão
assento flutuante | is: assento
bagagem despachada | is: bagagem
bagagem extraviada | is: bagagem
tesouro escondido | is: tesouro
tesouro enterrado | is: tesouro
letreiro luminoso | is: letreiro
ingresso antecipado | is: ingresso
pulseira VIP | is: pulseira
assento preferencial | is: assento
martelo do juiz | is: martelo | not: ferramenta
munição real | is: munição
arma de destruição em massa | is: arma
míssil teleguiado | is: míssil
coroa real | is: coroa
manto real | is: manto
cetro real | is: cetro
armadura medieval | is: armadura
revista de fofoca | is: revista
lona de circo | is: lona
pintura abstrata | is: pintura
pintura mural | is: pintura
desenho livre | is: desenho
desenho técnico | is: desenho
escultura em gelo | is: escultura
escultura de areia | is: escultura
torno de oleiro | is: torno
foto aérea | is: foto
foto de família | is: foto
caldeirão de bruxa | is: caldeirão
espada mágica | is: espada
boneco de madeira | is: boneco
guirlanda de Natal | is: guirlanda
chapéu de aniversário | is: chapéu
buquê da noiva | is: buquê
fantasia de carnaval | is: fantasia
sombrinha de frevo | is: sombrinha
dado viciado | is: dado
jogo de tiro | is: jogo
jogo de luta | is: jogo
jogo de plataforma | is: jogo
ralo do banheiro | is: ralo
cortina de chuveiro | is: cortina
fio desencapado | is: fio
tomada de três pinos | is: tomada
cera de vela | is: cera
Sabão Omo | is: sabão
Creme Nivea | is: creme
Pomada Minancora | is: pomada
Cola Tenaz | is: cola
Revista Recreio | is: revista
Revista Caras | is: revista

[profissao]
cientista maluco | is: cientista
aluno nota dez | is: aluno
aluno ouvinte | is: aluno
repórter de rua | is: repórter
