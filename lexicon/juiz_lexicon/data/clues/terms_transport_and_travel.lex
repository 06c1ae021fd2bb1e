format: 1
# Fixed terms of traffic, the city, travel and time.
[terms]
# Traffic
meio de transporte, transporte público, transporte coletivo, mobilidade urbana, hora do rush, horário de pico, acidente de trânsito, código de trânsito, placa de trânsito, sinal de trânsito
sinal vermelho, sinal verde, sinal amarelo, sinal fechado, faixa de pedestre, faixa de pedestres, faixa exclusiva, faixa contínua
via expressa, via pública, pista dupla, rua sem saída, beco sem saída, meio-fio, quebra-molas, lombada eletrônica, olho de gato
limite de velocidade, excesso de velocidade, alta velocidade, velocidade máxima, direção defensiva, teste do bafômetro, zona azul, fila dupla, fila indiana, ponto cego
posto de gasolina, posto de combustível, bomba de gasolina, praça de pedágio, lava-jato, lava-rápido, oficina mecânica, troca de óleo, pane seca, perda total
ponto de ônibus, parada de ônibus, ponto de táxi, corredor de ônibus, terminal rodoviário, estação de trem, estação de metrô, estação ferroviária, bilhete único, passe livre
estrada de ferro, linha férrea, linha do trem, passagem de nível, maria-fumaça, trem-bala, fim da linha, ponte pênsil, ponte estaiada, anel viário
# Vehicles
cinto de segurança, freio de mão, marcha ré, marcha lenta, ponto morto, caixa de câmbio, câmbio automático, câmbio manual, direção hidráulica
para-brisa, para-choque, para-lama, porta-malas, porta-luvas, teto solar, pisca-alerta, farol alto, farol baixo, farol de milha
espelho retrovisor, cano de escape, vela de ignição, correia dentada, injeção eletrônica, óleo diesel, pneu careca, banco do carona, banco de trás
zero-quilômetro, carro zero, carro popular, carro esportivo, carro elétrico, carro de corrida, carro de som, carro de praça, quatro por quatro, tração nas quatro rodas
duas rodas, quatro rodas, cavalo de pau, cantar pneu, dar carona, pegar carona, dar partida, pegar no tranco, lata-velha, roda livre
# Air travel
companhia aérea, linha aérea, passagem aérea, espaço aéreo, tráfego aéreo, torre de controle, pista de pouso, trem de pouso, pouso forçado
pouso de emergência, plano de voo, caixa-preta, cabine de comando, máscara de oxigênio, serviço de bordo, voo doméstico, voo internacional, voo rasante
cartão de embarque, portão de embarque, sala de embarque, bagagem de mão, excesso de bagagem, primeira classe, classe econômica, classe executiva, sala VIP, milhas aéreas
avião a jato, avião de papel, balão de ar quente, asa-delta, salto de paraquedas, esquadrilha da fumaça, acidente aéreo, voo livre, comissário de bordo
# Holidays
ponto turístico, atração turística, guia turístico, agência de viagens, agência de turismo, roteiro turístico, seguro-viagem, diário de viagem, volta ao mundo
ida e volta, bate e volta, bate-volta, alta temporada, férias de verão, colônia de férias, feriado prolongado, turismo de aventura
cinco estrelas, serviço de quarto, pensão completa, suíte presidencial, albergue da juventude, saco de dormir, choque cultural, ponto de referência
parque de diversões, parque aquático, parque temático, montanha-russa, roda-gigante, carrinho de bate-bate, bate-bate, estação de esqui, estância hidromineral, vista panorâmica
# The city
arranha-céu, espaço público, praça pública, iluminação pública, poste de luz, boca de lobo, terreno baldio, plano diretor, bairro nobre, cidade-dormitório
casa noturna, casa de shows, centro cultural, centro de convenções, banca de jornal, ponto comercial, marco zero, banheiro químico, banheiro público, arte de rua
# Time
segunda-feira, terça-feira, quarta-feira, quinta-feira, sexta-feira, fim de semana, final de semana, dia útil, dia da semana, fim do mês
meio-dia, meia-noite, fim de tarde, cair da noite, calada da noite, raiar do dia, altas horas, hora certa, hora marcada
hora H, última hora, hora local, horário de verão, horário de Brasília, horário nobre, ano bissexto, ano-calendário, calendário gregoriano, calendário lunar
vinte e quatro horas, 24 horas, dia e noite, noite e dia, tempo real, tempo recorde, perda de tempo, curto prazo, longo prazo
longa data, velhos tempos, tempo do onça, dia de são nunca, depois de amanhã, antes de ontem, hoje em dia, cápsula do tempo, fração de segundo, pontualidade britânica
sentido horário, sentido anti-horário, anti-horário, relógio de sol, relógio de pulso, anos oitenta, anos 80, virada do século, era cristã, ordem cronológica
# Roads, freight and shipping
transporte aéreo, transporte marítimo, transporte ferroviário, transporte rodoviário, transporte de carga, carga pesada, malha viária, malha ferroviária, rodovia federal, estrada vicinal
beira de estrada, curva fechada, trevo rodoviário, quebra-vento, guarda de trânsito, multa de trânsito, infração de trânsito, exame de direção, prova de baliza, seguro obrigatório
placa de carro, luz de freio, luz de ré, freio ABS, freio a disco, caixa de marchas, tanque de combustível, roda de liga leve, vidro elétrico
carro de luxo, carro de passeio, carro blindado, carro conversível, carro funerário, carro de bombeiro, carro de polícia, carro de aplicativo, motorista de aplicativo
ônibus escolar, ônibus leito, micro-ônibus, trem de carga, vagão-restaurante, caminhão-pipa, caminhão-cegonha, navio cargueiro, quebra-gelos, casa flutuante
cais do porto, zona portuária, roda do leme, vento em popa, velocidade de cruzeiro, casa de temporada
# On the road, in the air and abroad
aula de direção, prova de direção, carteira provisória, pontos na carteira, radar móvel, radar fixo, blitz policial, avanço de sinal, furar o sinal
ultrapassagem proibida, conversão proibida, sentido único, sentido proibido, proibido estacionar, estacionamento rotativo, faixa da esquerda, faixa dupla, pista simples
pista expressa, canteiro central, alça de acesso, curva em U, dar seta, dar ré, fazer baliza, passar a marcha, primeira marcha, quinta marcha, encher o tanque
pneu furado, calibragem de pneus, alinhamento e balanceamento, funilaria e pintura, martelinho de ouro, motor a explosão, barra de direção, direção elétrica
direção perigosa, tração dianteira, tração traseira, sensor de estacionamento, câmera de ré, computador de bordo, trava elétrica, placa preta, único dono, tabela Fipe
carro oficial, aluguel de carros, seguro de carro, motorista da rodada, corrida de táxi, tarifa dinâmica, tarifa zero, pular catraca, vagão feminino, bitola larga
bitola estreita, apito do trem, carga viva, carga perigosa, carga e descarga, frase de para-choque, rei da estrada, boleia de caminhão, greve dos caminhoneiros
voo direto, voo comercial, voo fretado, voo solo, voo panorâmico, horas de voo, simulador de voo, altitude de cruzeiro, controle de tráfego aéreo, aviação civil
aviação comercial, acrobacia aérea, desastre aéreo, caos aéreo, assento flutuante, cabine pressurizada, bagagem despachada, esteira de bagagem, bagagem extraviada
área de embarque, última chamada, controle de passaporte, visto de entrada, visto de turista, cidadania italiana, imigração ilegal, casa de hóspedes, diária de hotel
não perturbe, vista para o mar, pé na areia, frente para o mar, cruzeiro marítimo, passeio de barco, passeio de escuna, passeio de balão, passeio de gôndola
viagem de formatura, viagem de ida, viagem dos sonhos, destino turístico, turismo ecológico, turismo religioso, lembrança de viagem, férias de julho, férias de inverno
rota marítima, rota das especiarias, navegação de cabotagem, viagem inaugural, capitania dos portos, marinha de guerra, construção naval, casco do navio, linha-d'água
vela mestra, cesto da gávea, andar na prancha, mensagem na garrafa, tesouro escondido, tesouro enterrado, canto de sereia, homem-rã, terra do Tio Sam, terra da rainha
terra dos cangurus, cidade do pecado, cidade que nunca dorme, ilha do amor, cidade planejada, cidade-irmã, cidade-sede, capital do samba, país-sede, país de origem
Suíça brasileira, Caribe brasileiro, praça central, praça da matriz, centro financeiro, bairro residencial, área nobre, perímetro urbano, planejamento urbano
limpeza urbana, violência urbana, déficit habitacional, ocupação irregular, calçada portuguesa, rua de pedestres, comércio de rua, letreiro luminoso, luz de neon
grafite de rua, torre do relógio, torre inclinada, troca da guarda, achado arqueológico, visita guiada, exposição permanente, entrada franca, entrada gratuita
lotação esgotada, ingresso antecipado, área VIP, pulseira VIP, fila de espera, lugar marcado, assento preferencial
