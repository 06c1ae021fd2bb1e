format: 1
# Fixed terms that are a true kind of their first word.

[animal]
cão de companhia | is: cão
cão sem dono | is: cão
burro de carga | is: burro
cavalo de raça | is: cavalo
pomba da paz | is: pombo
animal de tração | is: animal
gado leiteiro | is: gado

[gastronomia]
maçã envenenada | is: maçã
gordura saturada | is: gordura
gordura animal | is: gordura
carne de primeira | is: carne
carne de segunda | is: carne
vitamina B | is: vitamina (nutriente)
vitamina E | is: vitamina (nutriente)
vitamina K | is: vitamina (nutriente)
alimento transgênico | is: alimento
ração animal | is: ração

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
romance histórico | is: romance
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

[lugar]
casa própria | is: casa
casa popular | is: casa
casa de temporada | is: casa
cidade perdida | is: cidade
cidade santa | is: cidade
cidade-dormitório | is: cidade
rádio pirata | is: rádio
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
floresta equatorial | is: floresta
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
feira de adoção | is: feira
feira de ciências | is: feira
empresa estatal | is: empresa
empresa familiar | is: empresa
universidade pública | is: universidade
loja física | is: loja
albergue da juventude | is: albergue
praça pública | is: praça
rodovia federal | is: rodovia
estrada vicinal | is: estrada
cais do porto | is: cais
indústria farmacêutica | is: fábrica
indústria automobilística | is: fábrica
indústria têxtil | is: fábrica
indústria pesada | is: fábrica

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
banco do carona | is: banco
banco de trás | is: banco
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
cavalo de raça | is: cavalo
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

[profissao]
cientista maluco | is: cientista
