format: 1
# Adverbial and prepositional locutions, and everyday compounds.
[terms]
# Manner
ponta-cabeça, de ponta-cabeça, de cabeça para baixo, de cabeça pra baixo, cabeça para baixo, de pernas para o ar, de trás para frente, de costas, de frente, de lado
de bruços, de cócoras, de joelhos, de pé, em pé, de quatro, de gatinhas, de mãos dadas, de braços abertos, de braços cruzados
a pé, a cavalo, a nado, a galope, a jato, a vapor, a lenha, a dedo, à mão, à força
às pressas, às cegas, às claras, às escuras, às escondidas, às avessas, às moscas, às ordens, às vezes, à toa
à vontade, à beça, à risca, à parte, à solta, à venda, à espreita, à tona, à francesa, à moda da casa
à moda antiga, à flor da pele, à luz de velas, à primeira vista, ao ar livre, ao acaso, ao contrário, ao léu, ao relento, ao pé da letra
ao pé do ouvido, ao deus-dará, aos poucos, aos montes, aos prantos, aos pedaços, aos trancos e barrancos, a granel, a esmo, a fundo
a sério, a sós, a salvo, a rigor, a postos, a todo vapor, a todo custo, a duras penas, a olho nu, a olhos vistos
a sangue-frio, a céu aberto, a sete chaves, a torto e a direito, a ferro e fogo, a passos largos, a plenos pulmões, a quatro mãos, a conta-gotas, a tiracolo
de repente, de propósito, de verdade, de mentira, de brincadeira, de cor, de cor e salteado, de novo, de fato, de leve
de fininho, de mansinho, de supetão, de improviso, de relance, de soslaio, de praxe, de sobra, de araque, de meia-tigela
de plantão, de folga, de férias, de luto, de castigo, de dieta, de ressaca, de molho, de cama, de mal
de primeira, de luxo, de estimação, de aluguel, de bolso, de corpo e alma, de mão beijada, de mãos abanando, de cabo a rabo, de ponta a ponta
de vento em popa, de igual para igual, de mal a pior, de olhos fechados, de queixo caído, de saco cheio, de cabelo em pé, de orelha em pé, de carne e osso, de outro mundo
em vão, em paz, em dia, em forma, em jejum, em branco, em claro, em série, em massa, em peso
em dobro, em pó, em chamas, em coma, em órbita, em segredo, em silêncio, em flagrante, em comum, em conta
em voz alta, em voz baixa, em carne viva, em pessoa, em cheio, em excesso, em jogo, em xeque, em obras, em família
por acaso, por engano, por um triz, por um fio, por extenso, por escrito, por atacado, por conta própria, por água abaixo, por debaixo dos panos
sem querer, sem dúvida, sem parar, sem rumo, sem saída, sem pé nem cabeça, sem eira nem beira, sem papas na língua, sem mais nem menos
com certeza, com unhas e dentes, na marra, na lata, na mosca, na surdina, na moita, na pindaíba, na ponta da língua, na ponta do lápis
no capricho, no chute, no duro, no vermelho, no mundo da lua, nas nuvens, nas coxas, numa boa, pra valer, pra caramba
cara a cara, frente a frente, lado a lado, olho no olho, pé ante pé, gota a gota, um a um
pouco a pouco, mais ou menos, assim assim, tal e qual, tanto faz, tintim por tintim, tudo ou nada, firme e forte, curto e grosso
# Time and place
de manhã, de tarde, de noite, de dia, de madrugada, à tarde, à noite, de vez em quando, de vez, de uma vez
de antemão, de imediato, de última hora, de sol a sol, da noite para o dia, de uma hora para outra, em breve, em seguida, em ponto, em cima da hora
para sempre, pra sempre, nunca mais, desde já, por enquanto, por fim, por último, às vésperas, ao mesmo tempo, mais cedo ou mais tarde
cedo ou tarde, volta e meia, vira e mexe, dia sim dia não, num piscar de olhos, num instante, na hora, a tempo, antes e depois, agora ou nunca
em cima, em cima de, por cima, por baixo, por dentro, por fora, por trás, por perto, para cima, para baixo
para trás, para frente, em frente, em volta, ao redor, ao lado, à direita, à esquerda, de perto, de longe
lá fora, por aí, em casa, de fora, dos pés à cabeça, de norte a sul, do Oiapoque ao Chuí
quatro cantos, onde Judas perdeu as botas, cafundó do Judas, meio do nada, meio do caminho, meio-termo, todo mundo, meio mundo, por exemplo, ou seja
pelo menos, no mínimo, no máximo, em geral, além disso, por isso, apesar de, por causa de, em vez de, a fim de
# Everyday compounds
vai e vem, sobe e desce, entra e sai, corre-corre, empurra-empurra, quebra-quebra, troca-troca, oba-oba, lufa-lufa, zigue-zague
altos e baixos, prós e contras, idas e vindas, mundos e fundos, gregos e troianos, cão e gato, usos e costumes, fulano de tal
quebra-galho, quebra-gelo, quebra-pau, tapa-buraco
arranca-rabo, pega pra capar, salve-se quem puder, ponto de equilíbrio, ponto-chave, peça-chave, lista negra
lista de espera, plano B, círculo vicioso, regra de ouro, chave de ouro, marca-texto, lugar ao sol, tamanho família, tamanho natural
peso morto, ponto pacífico, mal necessário, mal menor, bem comum, lei do menor esforço, prova de fogo, batismo de fogo, gota d'água, tiro no escuro
tiro no pé, tiro e queda, pulo do gato, ponta do iceberg, cartada final, golpe de mestre, golpe de misericórdia
mão amiga, mão de ferro, mão cheia, pulso firme, vista grossa, olho clínico, ouvido de mercador, costas quentes
rabo preso, rabo de olho, rabo de saia, pé de cabra, pé na bunda, pé no saco, pé atrás, pé esquerdo
