format: 1
# Titles of soap operas shown in Brazil.

[names]
# Globo, to the seventies
O Sheik de Agadir, Verão Vermelho, Pigmalião 70, Assim na Terra como no Céu, O Cafona, Minha Doce Namorada, O Homem que Deve Morrer, Bandeira 2, O Bofe, Uma Rosa com Amor, Cavalo de Aço, O Semideus
Os Ossos do Barão, Supermanoela, Fogo sobre Terra, O Espigão, O Rebu, Cuca Legal, O Casarão, Sem Lenço sem Documento, Dona Xepa, Sinhazinha Flô, O Pulo do Gato, A Sucessora
Pecado Rasgado, Sinal de Alerta, Feijão Maravilha, Memórias de Amor, Os Gigantes, O Feijão e o Sonho, À Sombra dos Laranjais, Vejo a Lua no Céu, Sangue e Areia
# Globo, the eighties
Chega Mais, Coração Alado, Plumas e Paetês, As Três Marias, Baila Comigo, O Homem Proibido, Sétimo Sentido, Elas por Elas, Sol de Verão, Louco Amor, Pão-Pão Beijo-Beijo, Voltei pra Você
Transas e Caretas, Amor com Amor se Paga, Livre para Voar, Um Sonho a Mais, De Quina pra Lua, Roda de Fogo, Brega e Chique, O Sexo dos Anjos
# Globo, the nineties
Mico Preto, Meu Bem Meu Mal, Lua Cheia de Amor, O Dono do Mundo, O Mapa da Mina, Sonho Meu, Pátria Minha, Cara e Coroa, O Fim do Mundo, Anjo de Mim, Salsa e Merengue, O Amor Está no Ar
Zazá, Corpo Dourado, Meu Bem Querer, Andando nas Nuvens
# Globo, since 2000
Um Anjo Caiu do Céu, A Padroeira, As Filhas da Mãe, Sabor da Paixão, Agora É que São Elas, Começar de Novo, A Lua Me Disse, Bang Bang, O Profeta, Desejo Proibido, Beleza Pura, A Vida da Gente
Aquele Beijo, Além do Horizonte, Geração Brasil, Boogie Oogie, A Regra do Jogo, Liberdade Liberdade, Haja Coração, A Lei do Amor, Verão 90, Família É Tudo, Dona de Mim, Três Graças
Viva a Diferença, Malhação Sonhos, Toda Forma de Amar, Vidas Brasileiras, Seu Lugar no Mundo, Malhação ID
# Tupi, Excelsior, Manchete and Band
Sua Vida Me Pertence, Antônio Maria, Nino o Italianinho, Vitória Bonelli, O Machão, Ídolo de Pano, Meu Rico Português, O Meu Pé de Laranja Lima, A Barba Azul, A Deusa Vencida, Os Inocentes, Os Imigrantes
Cavalo Amarelo, Ninho da Serpente, Corpo Santo, O Canto das Sereias, Tocaia Grande, 74.5 uma Onda no Ar, A Marquesa de Santos, Serras Azuis, A Idade da Loba, Dance Dance Dance, Paixões Proibidas
# SBT and Record
As Pupilas do Senhor Reitor, Sangue do Meu Sangue, Razão de Viver, Colégio Brasil, Marisol, Pequena Travessa, Canavial de Paixões, Maria Esperança, Vende-se um Véu de Noiva, Amor e Revolução, Corações Feridos, A Caverna Encantada
Patrulha Salvadora, Cortina de Vidro, Essas Mulheres, Cidadão Brasileiro, Vidas Opostas, Luz do Sol, Amor e Intrigas, Promessas de Amor, Chamas da Vida, Bela a Feia, Ribeirão do Tempo, Balacobaco
A Terra Prometida, Escrava Mãe, Belaventura, Topíssima, Amor sem Igual, Estrela de Fogo, Louca Paixão, Marcas da Paixão, Vidas Cruzadas, Metamorphoses, A Rainha da Pérsia, Paulo o Apóstolo
# Mexican and other Latin American
A Madrasta, Cuidado com o Anjo, Coração Indomável, Abismo de Paixão, A Que Não Podia Amar, Amanhã É para Sempre, Triunfo do Amor, Amores Verdadeiros, Meu Coração É Teu, Quando Me Apaixono, Mar de Amor, Por Teu Amor
Rosalinda, Rosa Selvagem, Simplesmente Maria, Alcançar uma Estrela, Vovô e Eu, Chispita, Luz Clarita, Gotinha de Amor, Viva às Crianças, Maria Belém, Amy a Menina da Mochila Azul, Alegrifes e Rabujos
Poucas Poucas Pulgas, Amigos para Sempre, No Limite da Paixão, Abraça-me Muito Forte, Menina Amada Minha, Mariana da Noite, A Alma Não Tem Cor, As Tontas Não Vão ao Céu, Destilando Amor, Por Ela Sou Eva, Um Caminho para o Destino, A Desalmada
Se Nos Deixam, Três Vezes Ana, Amar a Morte, Pasión de Gavilanes, Yo Soy Betty la Fea, Betty a Feia em Nova York, Kassandra, Rebelde Way, Floricienta, Soy Luna, Lalola, La Usurpadora
María la del Barrio
# Turkish and Portuguese
Fatmagul, Sila Prisioneira do Amor, Ezel, Será Isso Amor, Hercai, Força de Mulher, Meu Nome É Farah, Morangos com Açúcar
# Other titles
Sete Pecados, Além do Tempo, Garota do Momento, Maria Mercedes, Violetta, Pai Herói, Tempo de Amar, Quanto Mais Vida Melhor
