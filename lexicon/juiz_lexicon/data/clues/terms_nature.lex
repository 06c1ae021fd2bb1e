format: 1
# Fixed terms of weather, land, plants, animal life, the farm and the sea.
[terms]
# Weather
previsão do tempo, mau tempo, frente fria, frente quente, onda de calor, onda de frio, sensação térmica, inversão térmica
pressão atmosférica, umidade relativa, umidade do ar, chuva ácida, chuva de granizo, chuva de verão, chuva de pedra, pancada de chuva, pé-d'água, tromba-d'água
rajada de vento, corrente de ar, ventos alísios, ciclone extratropical, tempestade de areia, tempestade de neve, tempestade tropical
arco-íris, aurora boreal, aurora austral, pôr do sol, nascer do sol, raio de sol, luz solar, luz do dia, sol nascente, sol poente
sol a pino, sol da meia-noite, floco de neve, bola de neve, boneco de neve, neve eterna, abaixo de zero, estação do ano, quatro estações
estação chuvosa, estação seca, estação meteorológica, clima tropical, clima temperado, clima equatorial, clima semiárido, ar livre, ar puro, céu aberto
céu de brigadeiro, cata-vento, descarga elétrica, fogo-fátuo, lusco-fusco, fenômeno natural, desastre natural, força da natureza, mãe natureza
# Environment
meio ambiente, efeito estufa, aquecimento global, mudança climática, mudanças climáticas, camada de ozônio, buraco de ozônio, gás carbônico, pegada de carbono, crédito de carbono
desenvolvimento sustentável, impacto ambiental, recurso natural, recursos naturais, recursos hídricos, crise hídrica, poluição visual, poluição do ar, chuva de meteoros
energia solar, energia eólica, energia nuclear, energia limpa, energia renovável, energia hidrelétrica, usina hidrelétrica, usina nuclear, painel solar, parque eólico
combustível fóssil, gás natural, carvão mineral, carvão vegetal, pré-sal, poço de petróleo, plataforma de petróleo, lixo tóxico, lixo nuclear
área verde, área de preservação, reserva ambiental, reserva florestal, reserva ecológica, parque nacional, unidade de conservação, jardim botânico, jardim zoológico, incêndio florestal
fauna e flora, pulmão do mundo, equilíbrio ecológico, nicho ecológico, ecologicamente correto, ciclo da água, ciclo de vida, ser vivo, matéria orgânica
# Land and water
crosta terrestre, globo terrestre, placa tectônica, placas tectônicas, abalo sísmico, tremor de terra, escala Richter, erupção vulcânica, rocha vulcânica, falha geológica
deslizamento de terra, areia movediça, terra firme, terra roxa, terra batida, cadeia de montanhas, nível do mar, queda-d'água, olho-d'água, curso d'água
lençol freático, poço artesiano, bacia hidrográfica, água doce, água salgada, água mineral, água salobra, águas termais, fonte termal
linha do Equador, linha do horizonte, linha imaginária, trópico de Capricórnio, trópico de Câncer, meridiano de Greenwich, círculo polar, calota polar, polo norte, polo sul
hemisfério norte, hemisfério sul, pontos cardeais, ponto cardeal, fuso horário, acidente geográfico, coordenadas geográficas, divisor de águas, tríplice fronteira, pedra preciosa
pedra-sabão, pedra-pomes, ouro branco, diamante bruto, pepita de ouro, minério de ferro, sal-gema, metal precioso, grão de areia
zona rural, zona urbana, zona norte, zona sul, zona leste, zona oeste, centro-oeste, região metropolitana, cidade grande, cidade-satélite
norte-americano, sul-americano, latino-americano, sul-africano, sul-coreano, norte-coreano, sul-mato-grossense
belo-horizontino, nova-iorquino, anglo-saxão, afro-americano, greco-romano, pan-americano
# Plants
floresta tropical, floresta amazônica, mata atlântica, mata virgem, mata fechada, mata ciliar, mata nativa, reino vegetal, árvore frutífera
madeira de lei, erva daninha, planta carnívora, planta ornamental, planta aquática, grão de pólen, copa da árvore, botão de rosa, buquê de flores, flor do campo
vitória-régia, copo-de-leite, dente-de-leão, amor-perfeito, bem-me-quer, comigo-ninguém-pode, espada-de-são-jorge, dama-da-noite, onze-horas, maria-sem-vergonha
flor de lótus, flor de lis, flor de laranjeira, flor de cerejeira, ipê-amarelo, ipê-roxo, costela-de-adão, sempre-viva, boca-de-leão, brinco-de-princesa
cana-de-açúcar, erva-mate, erva-doce, erva-cidreira, capim-limão, capim-santo, capim-dourado
# Animal life
reino animal, mundo animal, vida selvagem, vida marinha, animal de estimação, bicho de estimação, animal doméstico, animal selvagem, animal silvestre, animal peçonhento
animal de carga, besta de carga, animal racional, ave de rapina, ave migratória, ave aquática, ave marinha, ave-do-paraíso, habitat natural, seleção natural
em extinção, risco de extinção, ameaçado de extinção, espécie invasora, espécie endêmica, fóssil vivo, nome científico, teia alimentar, lei da natureza, instinto de sobrevivência
rei da selva, rei dos animais, melhor amigo do homem, sete vidas, quatro patas, macho alfa, abelha-rainha, abelha operária, hábito noturno, dança do acasalamento
teia de aranha, casa de marimbondo, ninho de cobras, favo de mel, cera de abelha, geleia real, bola de pelo, troca de pele, bolsa marsupial, bexiga natatória
linha lateral, nadadeira dorsal, barbatana dorsal, língua bífida, visão noturna, olho composto, olhos de águia, olho de lince, memória de elefante, dente de sabre
puro-sangue, vira-lata, cão de guarda, cão de caça, cão pastor, cão policial, raça pura, caixa de areia, casinha de cachorro, clínica veterinária
pombo-correio, beija-flor, pica-pau, bem-te-vi, joão-de-barro, quero-quero, louva-a-deus, vaga-lume, bicho-preguiça, bicho-da-seda
porco-espinho, água-viva, estrela-do-mar, mico-leão-dourado, onça-pintada, urso-polar, lobo-guará, peixe-boi, tatu-bola
caça predatória, caça e pesca, temporada de caça, caça furtiva, canto do galo, canto do cisne, pele de cordeiro, lobo solitário
casaco de pele, rabo de cavalo, crista de galo, pé de pato, bico de pato, passo de tartaruga, efeito manada
# The farm
agricultura familiar, agricultura orgânica, produtor rural, trabalhador rural, propriedade rural, homem do campo, boia-fria, hotel-fazenda, turismo rural
rotação de culturas, plantio direto, adubo orgânico, defensivo agrícola, máquina agrícola, horta comunitária, casa de farinha, roda-d'água, moinho d'água
gado de corte, gado leiteiro, cabeça de gado, vaca leiteira, galinha caipira, galinha poedeira, galinha choca, galo de briga, briga de galo, rinha de galo
carro de boi, tração animal, ferro em brasa, sal mineral, estouro da boiada, peão de boiadeiro, touro mecânico, corrida de touros
fogão a lenha, forno a lenha, chapéu de palha, cigarro de palha, fumo de rolo, moda de viola, estrada de terra, estrada de chão, pau de arara, carro-pipa
# The sea
alto-mar, mar aberto, beira-mar, beira-rio, além-mar, fundo do mar, maré alta, maré baixa, maré cheia
maré vermelha, corrente marítima, corrente de retorno, brisa marinha, orla marítima, águas internacionais, águas profundas, zona abissal
recife de coral, barreira de corais, banco de areia, castelo de areia, faixa de areia, piscina natural, quebra-mar, praia de nudismo
salva-vidas, guarda-vidas, colete salva-vidas, bote salva-vidas, guarda costeira, marinha mercante, homem ao mar, diário de bordo, carta náutica
milha náutica, nó de marinheiro, barco a vela, barco a vapor, navio de cruzeiro, levantar âncora, à deriva, a bordo, a pique, porto seguro
pesca esportiva, pesca submarina, pesca artesanal, pesca de arrasto, pesque-pague, pesque e pague, vara de pescar, rede de pesca, isca viva, frutos do mar
# Landforms, gardens and breeding
zona tropical, zona temperada, zona costeira, zona da mata, polígono das secas, círculo de fogo, cinzas vulcânicas, ilha fluvial, ilha vulcânica
rocha sedimentar, rocha metamórfica, pedra semipreciosa, cristal de rocha, quartzo rosa, olho de tigre, lápis-lazúli, água-marinha, terra preta, terra vegetal
margem do rio, encontro das águas, água da chuva, água de reúso, água parada, estação de tratamento, rios voadores, mar territorial, ponto culminante
nuvem passageira, vento minuano, estrela da manhã, luz natural, sol de rachar, frio de rachar, chuva de prata
floresta equatorial, floresta boreal, mata de araucárias, campos gerais, selo verde, economia verde, consumo consciente, material reciclável
planta trepadeira, planta rasteira, erva aromática, flor silvestre, jardim vertical
jardim suspenso, jardim japonês, grama sintética, seiva bruta, raiz tuberosa, unha-de-gato, quebra-pedra
pata-de-vaca, chapéu-de-couro, espinheira-santa, erva-de-passarinho, barba-de-bode, coroa-de-cristo, flor-de-maio, lírio-da-paz, rosa-do-deserto, palmeira-imperial
pau-ferro, pau-rosa, castanha-do-pará, castanha de caju, cravo-da-índia, anis-estrelado, orelha-de-pau, mal-me-quer, não-me-toques
animal vertebrado, animal invertebrado, animal de tração, animal de companhia, ave canora, ave doméstica, ave pernalta
peixe ornamental, peixe de água doce, peixe de água salgada, cão de companhia, cão de trenó, cão sem dono, cachorro de rua, gato de rua, cavalo de corrida, cavalo de raça
dimorfismo sexual, respiração branquial, ciclo reprodutivo, rota migratória, topo da cadeia alimentar, relação ecológica, bem-estar animal, direitos dos animais, proteção animal
origem animal, origem vegetal, proteína animal, gordura animal, óleo vegetal, ração animal, teste em animais, feira de adoção, vacina antirrábica, língua de gato
# Around animals
couro de boi, pena de pavão, pena de ganso, lã de ovelha, pele de cobra, pele de onça, couro de jacaré, casco de tartaruga, presa de elefante, barbatana de tubarão
veneno de cobra, picada de abelha, picada de mosquito, mordida de cachorro, óleo de baleia, caça às baleias, cauda preênsil, polegar opositor, dente incisivo
glândula de veneno, respiração cutânea, respiração pulmonar, fecundação externa, fecundação interna, metamorfose completa, muda de pena, muda de pele, postura de ovos
época de reprodução, período de defeso, ritual de acasalamento, cuidado parental, seleção sexual, seleção artificial, coloração de advertência, órgão elétrico
membrana interdigital, inseto social, sociedade animal, voo nupcial, dança das abelhas, ave limícola, ave de caça, ave de corte, ave-símbolo, animal-símbolo
espécie nativa, espécie exótica, espécie ameaçada, espécie extinta, espécie-chave, lista vermelha, extinção em massa, fauna silvestre, fauna marinha, predador natural
predador de topo, inimigo natural, hospedeiro intermediário, foco de dengue, criadouro de mosquito, cão de faro, cão de briga, cão de colo, gato de telhado, boi gordo
touro reprodutor, gado bovino, gado de leite, gado confinado, galinha de granja, peixe de couro, adestramento de cães, posse responsável, adoção responsável
abrigo de animais, resgate de animais, centro de zoonoses, medicina veterinária, exposição de cães, corrida de galgos, rinha de cães, farra do boi, festa do boi
prova do laço, prova dos três tambores, montaria em touro, laço comprido, doma racional, marcha picada, marcha batida, trote largo, rédea solta, erva-de-gato
erva-dos-gatos, tapete higiênico, observação de aves, observação de baleias, safári fotográfico, grandes felinos, grande migração, berçário natural, rei da floresta
rei dos mares, rainha das flores, fera ferida, instinto animal, instinto de caça, faro fino, luta pela sobrevivência, vida animal, vida no campo
# Ice, desert, forest and field
polo magnético, círculo polar antártico, continente antártico, novo continente, noite polar, região polar, clima polar, clima desértico, clima subtropical
clima mediterrâneo, clima continental, clima árido, clima de montanha, bloco de gelo, cristal de gelo, gelo eterno, ar rarefeito, vento contrário, vento sul, vento norte
brisa do mar, chuva torrencial, chuva orográfica, tempestade elétrica, tempestade de raios, nuvem de chuva, tempo fechado, tempo firme, tempo aberto, céu estrelado
amplitude térmica, índice pluviométrico, índice ultravioleta, alerta vermelho, alerta laranja, baixa pressão, alta pressão, zona de convergência, ciclone-bomba
onda gigante, ressaca do mar, maré de sizígia, maré morta, maré negra, derramamento de óleo, vazamento de óleo, mancha de óleo, rompimento de barragem, área de risco
zona de risco, desastre ambiental, desastre ecológico, crise climática, emergência climática, gases de efeito estufa, emissão de carbono, neutralidade de carbono
pegada ecológica, licença ambiental, código florestal, reserva legal, reserva extrativista, reserva biológica, estação ecológica, desmatamento ilegal, garimpo ilegal
extrativismo vegetal, extrativismo mineral, manejo florestal, logística reversa, economia circular, lixo zero, lixo seco, lixo reciclável, lixo doméstico, lixo atômico
esgoto a céu aberto, tratamento de água, tratamento de esgoto, racionamento de água, falta d'água, volume morto, duna de areia, sertão nordestino, mata de galeria
mata de cocais, mata de igapó, mata de várzea, campo rupestre, campo sujo, vegetação rasteira, vegetação nativa, árvore nativa, tronco de árvore, casca de árvore
folha caduca, raiz aérea, fruto carnoso, dispersão de sementes, planta anual, planta perene, planta parasita, planta daninha, pé de fruta, pé de alface, fruta do pé
fruta da estação, fruta da época, pétala de rosa, ramo de oliveira, folha de bananeira, folha de parreira, folha de coca, palha de milho, cabelo de milho, casca de coco
fibra de coco, bagaço de cana, cera de carnaúba, óleo de babaçu, pó de serra, campo de trigo, lavoura de subsistência, agricultura de subsistência
agricultura de precisão, pecuária extensiva, pecuária intensiva, pecuária leiteira, fronteira agrícola, ano agrícola, colheita mecanizada, ordenha mecânica
irrigação por gotejamento, correção do solo, erosão do solo, solo fértil, solo arenoso, solo argiloso, terra fértil, terra devoluta, exposição agropecuária
leilão de gado, marcação de gado, comitiva pantaneira, êxodo urbano, casa de sapê, chão batido, água de poço, banho de rio, banho de cachoeira, banho de chuva
nascente do rio, foz do rio, rio perene, rio temporário, rio subterrâneo, bacia amazônica, planície costeira, topo do mundo, pé da serra, campo base, vulcão extinto
vulcão adormecido, câmara magmática, rocha ígnea, rocha magmática, deriva continental, fossa oceânica, dorsal oceânica, núcleo terrestre, eixo terrestre, era geológica
tempo geológico, período cretáceo, período triássico, curva de nível, carta topográfica, imagem de satélite, fronteira seca, praia particular, espuma do mar
branqueamento de corais, mergulho autônomo, mergulho livre, caça submarina, pesca predatória, pesca oceânica, colônia de pescadores, conversa de pescador
mercado de peixe, escama de peixe, espinha de peixe, ova de peixe, óleo de peixe, óleo de fígado de bacalhau
