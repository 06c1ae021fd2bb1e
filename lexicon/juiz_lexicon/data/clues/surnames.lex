format: 1
# Family names common in Brazil, and the commonest foreign ones.
[surnames]
# Portuguese
Silva, Santos, Oliveira, Souza, Sousa, Rodrigues, Ferreira, Alves, Pereira, Lima, Gomes, Costa
Ribeiro, Martins, Carvalho, Almeida, Lopes, Soares, Fernandes, Vieira, Barbosa, Rocha, Dias, Nascimento
Andrade, Moreira, Nunes, Marques, Machado, Mendes, Freitas, Cardoso, Ramos, Gonçalves, Santana, Teixeira
Araújo, Melo, Mello, Castro, Pinto, Cavalcante, Cavalcanti, Monteiro, Moura, Correia, Corrêa, Campos
Batista, Baptista, Barros, Moraes, Morais, Miranda, Reis, Borges, Medeiros, Pires, Azevedo, Cunha
Abreu, Aguiar, Albuquerque, Alcântara, Alencar, Alvarenga, Alvim, Amado, Amaral, Amorim, Anjos, Antunes
Aragão, Aranha, Arantes, Arruda, Assis, Assunção, Assumpção, Ávila, Azeredo, Bandeira, Barata, Barcelos
Barcellos, Barreto, Barroso, Bastos, Beltrão, Bentes, Bernardes, Bessa, Bezerra, Bicalho, Bispo, Bittencourt
Boaventura, Bonfim, Borba, Botelho, Braga, Bragança, Branco, Brandão, Brito, Britto, Buarque, Bueno
Bulhões, Cabral, Caetano, Caiado, Caldas, Caldeira, Calheiros, Calmon, Camargo, Câmara, Caminha, Campelo
Cardozo, Carmo, Carneiro, Carrasco, Carvalhal, Castelo, Castilho, Cerqueira, Chagas, Chaves, Cintra, Coelho
Coimbra, Conceição, Cordeiro, Cortes, Cotrim, Coutinho, Couto, Crespo, Cruz, Damasceno, Dantas, Diniz
Domingues, Dorneles, Dourado, Drummond, Duarte, Dutra, Escobar, Espíndola, Esteves, Evangelista, Fagundes, Falcão
Faria, Farias, Faro, Feitosa, Ferraz, Figueira, Figueiredo, Filgueiras, Flores, Fogaça, Fonseca, Fontes
Fontoura, Fortes, Fraga, Fragoso, França, Franco, Freire, Frota, Furtado, Gadelha, Galvão, Gama
Garcia, Gentil, Godoy, Godói, Góes, Góis, Gondim, Gonzaga, Goulart, Gouveia, Guedes, Guerra
Guimarães, Gurgel, Gusmão, Henriques, Holanda, Jardim, Jesus, Junqueira, Lacerda, Lage, Lago, Lara
Leal, Leão, Leitão, Leite, Leme, Lemos, Lessa, Linhares, Lins, Lira, Lisboa, Lobato
Lobo, Loureiro, Lourenço, Lucena, Luz, Macedo, Maciel, Madeira, Madureira, Magalhães, Maia, Malta
Marinho, Mascarenhas, Matos, Mattos, Matias, Meira, Meireles, Meirelles, Mendonça, Menezes, Meneses, Mesquita
Montenegro, Mota, Motta, Mourão, Muniz, Nabuco, Negrão, Negreiros, Neves, Nóbrega, Nogueira
Noronha, Novaes, Novais, Pacheco, Padilha, Paes, Paiva, Paixão, Paranhos, Passos, Paula, Paz
Peçanha, Pedrosa, Pedroso, Peixoto, Pena, Penteado, Peres, Pessoa, Pimenta, Pimentel, Pinheiro, Pinho
Pontes, Portela, Porto, Prado, Prates, Prestes, Quadros, Queiroz, Queirós, Quintana, Rabelo, Ramalho
Rangel, Raposo, Rebelo, Rebouças, Rego, Resende, Rezende, Ribas, Rios, Rosa, Sá, Sabino
Saldanha, Sales, Salles, Salgado, Sampaio, Sanches, Santiago, Saraiva, Sardinha, Sarmento, Seabra, Seixas
Sena, Senna, Serra, Silveira, Simões, Siqueira, Soeiro, Sobral, Sodré, Souto, Tavares, Teles
Telles, Toledo, Torres, Trindade, Uchoa, Valadares, Valadão, Vale, Valença, Valente, Valle, Varela
Vargas, Vasconcelos, Vasconcellos, Vaz, Veiga, Veloso, Ventura, Veras, Veríssimo, Viana, Vianna, Vidal
Viegas, Vilela, Vilaça, Villas-Boas, Xavier, Filho, Neto, Netto, Júnior, Sobrinho, Arraes, Bonfá
Accioli, Amarante, Bacelar, Barreiros, Belchior, Brum, Camões, Canto, Capanema, Carrilho, Caymmi, Dornelles
Estrela, Feijó, Fialho, Fontenele, Galdino, Garcez, Girão, Guerreiro, Horta, Lustosa, Macário, Magno
Manhães, Maranhão, Marcondes, Mariz, Medina, Modesto, Nery, Ornelas, Osório, Palhares, Parreira, Patriota
Pestana, Pitanga, Portugal, Proença, Quaresma, Quental, Rolim, Roriz, Sarney, Serrano, Simas, Tenório
Tinoco, Tourinho, Trajano, Valverde, Vilar, Viveiros, Wanderley, Sangalo, Suassuna, Vilhena, Werneck, Abrantes
# Italian
Rossi, Russo, Ferrari, Esposito, Bianchi, Romano, Colombo, Ricci, Marino, Greco, Gallo, Conti
Mancini, Giordano, Rizzo, Lombardi, Moretti, Barbieri, Fontana, Santoro, Mariani, Rinaldi, Caruso, Ferrara
Galli, Martini, Leone, Longo, Martinelli, Vitale, Coppola, De Luca, D'Angelo, Marchetti, Parisi, Ferri
Bianco, Grassi, Pellegrini, Palumbo, Fabri, Benedetti, Bellini, Bernardi, Bertolini, Basso, Battaglia, Bruni
Zanetti, Zanella, Zanini, Zanin, Zago, Zampieri, Trevisan, Furlan, Pavan, Bortolotto, Piovesan, Piovani
Matarazzo, Scarpa, Sartori, Rossetti, Rossini, Pagani, Orsini, Morelli, Milani, Menegatti, Meneghel, Mantovani
Lorenzi, Lazzari, Guerini, Gentili, Gasparini, Franceschi, Fiore, Favaro, Fittipaldi, Barrichello, Casagrande, Cattani
Carraro, Bolsonaro, Antonelli, Andreoli, Agostini, Scolari, Ceni, Falabella, Portinari, Volpi, Malfatti, Pasquale
Gagliasso, Cicarelli, Calabresi, Tozzi, Toffoli, Moro, Paganini, Possi, Peruzzo, Venturini, Zanotto, Valentini
# German and Central European
Müller, Schmidt, Schmitt, Schmitz, Schneider, Fischer, Weber, Meyer, Mayer, Wagner, Becker, Schulz
Hoffmann, Schäfer, Koch, Bauer, Richter, Klein, Schröder, Neumann, Schwarz, Zimmermann, Braun, Krüger
Hartmann, Lange, Werner, Krause, Lehmann, Köhler, Herrmann, Kaiser, Fuchs, Scholz, Hahn, Keller
Winter, Berger, Beck, Lorenz, Baumann, Schuster, Ludwig, Kuhn, Stein, Sauer, Ritter, Kramer
Hickmann, Bündchen, Niemeyer, Geisel, Gerdau, Odebrecht, Hering, Renner, Scherer, Kuerten, Scheidt, Schumacher
Kowalski, Nowak, Kaminski, Lewandowski, Leminski, Kubitschek, Rousseff, Novak, Ivanov, Petrov, Popov, Horvat
Cohen, Levy, Goldberg, Goldman, Rosenberg, Friedman, Katz, Lerner, Abravanel, Huck, Lispector, Groisman
# Japanese, Chinese and Korean
Sato, Suzuki, Takahashi, Tanaka, Watanabe, Ito, Yamamoto, Nakamura, Kobayashi, Kato, Yoshida, Yamada
Sasaki, Yamaguchi, Matsumoto, Inoue, Kimura, Hayashi, Shimizu, Yamazaki, Yamasaki, Mori, Abe, Ikeda
Hashimoto, Yamashita, Ishikawa, Nakajima, Maeda, Fujita, Ogawa, Okada, Hasegawa, Murakami, Kondo, Saito
Sakamoto, Endo, Aoki, Nishimura, Fukuda, Miura, Okamoto, Matsuda, Nakagawa, Harada, Oshiro, Higa
Miyazaki, Ohtake, Uehara, Takeda, Ueda, Wang, Li, Zhang, Liu, Chen, Yang, Huang
Wu, Lin, Chang, Chan, Wong, Kim, Lee, Park, Choi, Nguyen, Singh, Patel
# Arabic and Armenian
Haddad, Maluf, Temer, Kassab, Alckmin, Nassar, Nasser, Khoury, Cury, Curi, Saad, Salim
Salomão, Said, Mansur, Murad, Abdalla, Abdala, Assad, Aziz, Bittar, Chalita, Farah, Feghali
Jafet, Jabor, Jatene, Jereissati, Kalil, Mattar, Nader, Rachid, Sabbag, Safra, Simão, Skaf
Tebet, Zahran, Boulos, Amin, Hatoum, Houaiss, Hassan, Hussein, Ibrahim, Khan, Balabanian, Kardashian
# Spanish
González, Gonzalez, Rodríguez, Fernández, López, Martínez, Sánchez, Pérez, Gómez, Martín, Jiménez, Gimenez
Ruiz, Hernández, Díaz, Moreno, Muñoz, Munhoz, Álvarez, Romero, Alonso, Gutiérrez, Navarro, Domínguez
Vázquez, Ramírez, Suárez, Molina, Morales, Ortega, Delgado, Ortiz, Marín, Rubio, Núñez, Iglesias
Castillo, Guerrero, Herrera, Cabrera, Reyes, Vega, Fuentes, Aguilar, Rojas, Mendoza, Rivera, Salazar
Acosta, Benítez, Chávez, Valdez, Velázquez, Quiroga, Palacios, Peralta, Montoya, Ibáñez, Cortez, Ayala
# English
Smith, Johnson, Williams, Brown, Jones, Miller, Davis, Wilson, Anderson, Taylor, Thomas, Moore
Jackson, Thompson, Harris, Clark, Lewis, Robinson, Walker, Allen, Wright, Scott, Hill, Adams
Baker, Nelson, Carter, Mitchell, Roberts, Turner, Phillips, Campbell, Parker, Evans, Edwards, Collins
Stewart, Morris, Rogers, Reed, Cook, Morgan, Bell, Murphy, Bailey, Cooper, Richardson, Cox
Howard, Ward, Peterson, James, Watson, Brooks, Kelly, Sanders, Bennett, Barnes, Ross, Henderson
Coleman, Jenkins, Perry, Powell, Patterson, Hughes, Washington, Butler, Simmons, Foster, Bryant, Russell
Griffin, Hayes, Myers, Ford, Hamilton, Graham, Sullivan, Wallace, Woods, Cole, Jordan, Reynolds
Fisher, Harrison, Gibson, McDonald, Marshall, Murray, Freeman, Wells, Simpson, Stevens, Tucker, Porter
Kennedy, Gordon, Shaw, Holmes, Spencer, Armstrong, Lawrence, Hopkins, O'Brien, O'Connor, Douglas, Hudson
# French and Dutch
Dupont, Dubois, Durand, Leroy, Moreau, Laurent, Lefebvre, Fournier, Girard, Bernard, Rousseau, Blanc
Dumont, Fontaine, Chevalier, Gauthier, Lambert, Leblanc, Duval, Jacquin, Jansen, De Jong, Van Dijk, Andersen
