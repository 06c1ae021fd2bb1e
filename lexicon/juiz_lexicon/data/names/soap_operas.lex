format: 1
# Titles of soap operas shown in Brazil.

[names]
# Globo, to the seventies
O Sheik de Agadir, Verão Vermelho, Pigmalião 70, Assim na Terra como no Céu, Minha Doce Namorada, O Homem que Deve Morrer, Bandeira 2, Uma Rosa com Amor, Cavalo de Aço
Os Ossos do Barão, Supermanoela, Fogo sobre Terra, O Rebu, Cuca Legal, Sem Lenço sem Documento, Dona Xepa, Sinhazinha Flô
Pecado Rasgado, Feijão Maravilha, Memórias de Amor, O Feijão e o Sonho, À Sombra dos Laranjais, Vejo a Lua no Céu, Sangue e Areia
# Globo, the eighties
Coração Alado, Plumas e Paetês, As Três Marias, Baila Comigo, O Homem Proibido, Sétimo Sentido, Elas por Elas, Louco Amor, Pão-Pão Beijo-Beijo
Transas e Caretas, Amor com Amor se Paga, Um Sonho a Mais, De Quina pra Lua, Roda de Fogo, Brega e Chique, O Sexo dos Anjos
# Globo, the nineties
Mico Preto, Meu Bem Meu Mal, Lua Cheia de Amor, O Dono do Mundo, O Mapa da Mina, Sonho Meu, Pátria Minha, Anjo de Mim, Salsa e Merengue, O Amor Está no Ar
Zazá, Corpo Dourado, Meu Bem Querer, Andando nas Nuvens
# Globo, since 2000
Um Anjo Caiu do Céu, As Filhas da Mãe, Sabor da Paixão, Agora É que São Elas, A Lua Me Disse, Bang Bang, O Profeta, Desejo Proibido, Beleza Pura, A Vida da Gente
Além do Horizonte, Geração Brasil, Boogie Oogie, A Regra do Jogo, Liberdade Liberdade, Haja Coração, A Lei do Amor, Verão 90, Família É Tudo, Dona de Mim, Três Graças
Viva a Diferença, Malhação Sonhos, Toda Forma de Amar, Vidas Brasileiras, Malhação ID
# Tupi, Excelsior, Manchete and Band
Sua Vida Me Pertence, Antônio Maria, Nino o Italianinho, Vitória Bonelli, Ídolo de Pano, Meu Rico Português, O Meu Pé de Laranja Lima, A Barba Azul, A Deusa Vencida
Ninho da Serpente, Corpo Santo, O Canto das Sereias, Tocaia Grande, 74.5 uma Onda no Ar, A Marquesa de Santos, A Idade da Loba, Dance Dance Dance, Paixões Proibidas
# SBT and Record
As Pupilas do Senhor Reitor, Sangue do Meu Sangue, Colégio Brasil, Marisol, Pequena Travessa, Canavial de Paixões, Maria Esperança, Vende-se um Véu de Noiva, Amor e Revolução, Corações Feridos, A Caverna Encantada
Patrulha Salvadora, Vidas Opostas, Amor e Intrigas, Chamas da Vida, Bela a Feia, Ribeirão do Tempo, Balacobaco
A Terra Prometida, Escrava Mãe, Belaventura, Topíssima, Amor sem Igual, Marcas da Paixão, Vidas Cruzadas, A Rainha da Pérsia, Paulo o Apóstolo
# Mexican and other Latin American
A Madrasta, Cuidado com o Anjo, Coração Indomável, Abismo de Paixão, A Que Não Podia Amar, Amanhã É para Sempre, Triunfo do Amor, Meu Coração É Teu, Mar de Amor
Rosalinda, Rosa Selvagem, Simplesmente Maria, Alcançar uma Estrela, Chispita, Luz Clarita, Gotinha de Amor, Viva às Crianças, Maria Belém, Amy a Menina da Mochila Azul, Alegrifes e Rabujos
Poucas Poucas Pulgas, Amigos para Sempre, No Limite da Paixão, Abraça-me Muito Forte, Menina Amada Minha, Mariana da Noite, A Alma Não Tem Cor, As Tontas Não Vão ao Céu, Destilando Amor, Por Ela Sou Eva, Um Caminho para o Destino, A Desalmada
Três Vezes Ana, Amar a Morte, Pasión de Gavilanes, Yo Soy Betty la Fea, Betty a Feia em Nova York, Kassandra, Rebelde Way, Floricienta, Soy Luna, Lalola, La Usurpadora
María la del Barrio
# Turkish and Portuguese
Fatmagul, Sila Prisioneira do Amor, Ezel, Hercai, Força de Mulher, Meu Nome É Farah, Morangos com Açúcar
# Other titles
Sete Pecados, Além do Tempo, Garota do Momento, Maria Mercedes, Violetta, Pai Herói, Tempo de Amar, Quanto Mais Vida Melhor
