format: 2
# Everyday synonyms and near-synonyms of objects, on which fair tables split.

[objeto]
+alarme | near: aviso
+amarra | near: cabo, corda
+anuário | near: almanaque
+apólice | near: seguro
+arca (barco) | near: barca
+armação | near: esqueleto
+aro | near: elo
+arquivo | near: pasta
+artilharia | near: canhão
+ata | near: registro, relatório
+atestado | near: laudo, declaração
+barco | near: embarcação
+base | near: suporte, alicerce
+baseado | near: maconha
+baú | near: caixa
+bola (esfera) | near: globo
+bote | near: lancha
+brinde | near: mimo
+buraco | near: furo
+cabo | near: haste, punho
+cadeado | near: tranca
+cano | near: tubo
+canoa | near: barco
+capa | near: sobretudo
+caricatura | near: cartoon
+carteira (de sala de aula) | near: mesa, cadeira
+cartucho | near: munição
+cauda | near: rabo
+chapa | near: placa, lâmina
+chave (elétrica) | near: interruptor, disjuntor
+cinta | near: faixa
+condecoração | near: medalha, prêmio, insígnia
+conta (a pagar) | near: nota
+conta (de colar) | near: miçanga
+cordão | near: linha, fio
+cordão (joia) | near: corrente, colar
+cordel (folheto) | near: folheto
+correia | near: cinta, tira
+corrente (joia) | near: colar
+cronograma | near: plano, programa, programação, calendário
+cuba | near: tina
+cúpula | near: domo
+dama (carta) | near: rainha
+declaração | near: termo, atestado
+decreto | near: lei, portaria
+dinamite | near: explosivo
+droga (remédio) | near: medicamento
+encomenda | near: entrega
+encosto | near: apoio
+entulho | near: lixo, escombros
+escova | near: pente
+estaca | near: pau, vara
+estampa | near: ilustração, gravura, desenho
+estatuto | near: regulamento, regimento
+fachada | near: frente
+fardo | near: pacote, trouxa
+farol (de trânsito) | near: sinal
+fato de treino | near: agasalho
+figurino | near: traje, vestuário
+forro | near: revestimento, teto
+gráfico | near: esquema, tabela
+guia (colar) | near: colar
+hélice | near: pá
+ignição | near: partida
+lança | near: dardo
+lembrete | near: bilhete, nota
+lenha | near: pau, graveto
+letreiro | near: anúncio
+maço de cigarro | near: carteira de cigarro
+malha | near: tricô
+mandado | near: mandato, intimação
+memorando | near: nota, circular, comunicado, ofício
+mimo | near: prenda, presente
+moeda | near: trocado
+molde | near: matriz, modelo
+mourão | near: estaca
+nau | near: barco
+navio | near: embarcação
+nota (documento) | near: aviso, comunicado
+painel | near: mural
+parafuso | near: prego
+pau | near: graveto
+película | near: filme
+petição | near: requerimento, abaixo-assinado
+pinho | near: violão
+pipa (barril) | near: barril, tonel
+placar | near: resultado
+plataforma | near: tablado
+pódio | near: tribuna, palanque
+portão | near: porta
+prato | near: travessa
+prato (em sentido amplo) | near: louça
+prova (impressa) | near: questionário
+rampa | near: descida
+rede | near: tela
+requerimento | near: pedido, solicitação
+retrato (pintura) | near: pintura, quadro
+suvenir | near: mimo
+tabela | near: quadro
+tratado | near: acordo, pacto
+troféu (prêmio) | near: prêmio
+vapor (barco) | near: barco
+vara | near: bastão
+varinha mágica | near: vara
+vidro (frasco) | near: frasco
