format: 1
# Foreign given names and Brazilian nicknames.

[names]

# English
Aaron, Abby, Abigail, Aidan, Albert, Alec, Alex, Alexis, Alfie, Allison, Amy, Andrew
Andy, Angie, Ann, Anne, Annie, Anthony, Archie, Arnold, Ashley, Audrey, Ava, Barry
Becky, Ben, Benny, Bernie, Beth, Betsy, Betty, Beverly, Bill, Billie, Billy, Bobby
Bonnie, Brad, Brandon, Brendan, Brett, Brian, Bridget, Brittany, Brooke, Bruce, Bryan, Caitlin
Caleb, Carl, Carly, Carrie, Catherine, Cathy, Chad, Charlie, Charlotte, Cheryl, Chris
Christine, Christopher, Chuck, Cindy, Claire, Clarence, Clark, Clint, Cody, Connie, Corey
Courtney, Cynthia, Dan, Danny, Darren, Daryl, Dave, Debbie, Derek, Desmond, Diane, Dominic
Doris, Dustin, Dwayne, Dwight, Dylan, Eddie, Edith, Edmund, Edward, Edwin, Eleanor
Elijah, Ellen, Elliot, Elton, Emily, Emma, Eric, Erin, Ernest, Ernie, Ethan, Eugene
Evan, Evelyn, Florence, Floyd, Frank, Frankie, Freddie, Frederick, Gareth, Gary, Gavin, Geoffrey
George, Gerald, Gillian, Gina, Glenn, Greg, Gwen, Hailey, Hank, Hannah, Harold, Harriet
Helen, Herbert, Hilary, Howard, Hugh, Ian, Irving, Jack, Jackie, Jacob, Jake, Jamie
Janet, Janice, Jared, Jasper, Jay, Jeff, Jeffrey, Jenna, Jennifer, Jenny, Jeremy, Jerome
Jesse, Jill, Jim, Jimmy, Joan, Jodie, Joe, John, Johnny, Jon, Jonathan, Joseph
Josh, Joshua, Judith, Judy, Julian, Julie, Justin, Karen, Kate, Katherine, Kathleen, Kathy
Katie, Katy, Keith, Kendall, Kenneth, Kenny, Kevin, Kimberly, Kristen, Kurt, Kyle, Kylie
Larry, Lauren, Laurie, Lenny, Leslie, Lester, Lindsey, Lionel, Liz, Lizzie, Lois, Lori
Lou, Louie, Lucy, Lynn, Maddie, Madison, Malcolm, Mandy, Margaret, Marion, Marjorie, Martha
Marty, Marvin, Matt, Matthew, Maureen, Max, Meg, Megan, Melanie, Melvin, Meredith, Michael
Mick, Mike, Millie, Molly, Nancy, Naomi, Natalie, Nathan, Ned, Neil, Nicholas, Nick
Nigel, Noah, Norman, Oswald, Pam, Peggy, Peter, Phil, Philip, Rachel, Randy, Raymond
Rebecca, Reggie, Ricky, Robbie, Robert, Rodney, Roger, Ron, Ronald, Ronnie, Rory, Rupert
Ruth, Sally, Sam, Samantha, Sammy, Sarah, Scarlett, Sean, Shane, Shannon, Sharon, Shawn
Shirley, Sophie, Stacy, Stan, Stephanie, Stephen, Steven, Stevie, Susan, Susie, Suzanne, Ted
Terry, Theodore, Timothy, Toby, Tommy, Tracy, Travis, Trevor, Troy, Vanessa, Vicky, Vince
Virgil, Vivian, Walt, Wayne, Wesley, William, Willie, Winston, Zach, Zachary, Zack

# French
Adrien, Alain, Amélie, Anaïs, Antoine, Armand, Aurélie, Baptiste, Brigitte, Camille, Cécile
Chantal, Christophe, Claude, Colette, Corinne, Delphine, Didier, Dominique, Édouard, Élodie, Émile, Émilie
Étienne, Fabien, François, Françoise, Frédéric, Geneviève, Georges, Gilles, Gustave, Hélène, Henri
Hervé, Isabelle, Jacqueline, Jacques, Jean, Jean-Claude, Jean-Luc, Jean-Paul, Jean-Pierre, Jeanne, Julien, Louis
Louise, Luc, Lucien, Marc, Marcel, Margot, Marie, Mathilde, Matthieu, Maurice, Michel
Monique, Nathalie, Odile, Olivier, Philippe, Pierre, Raoul, René, Sébastien, Serge, Stéphane, Sylvie
Thérèse, Thierry, Valérie, Véronique, Yann, Yves, Yvonne

# German Dutch and Nordic
Andreas, Anke, Astrid, Axel, Bernd, Birgit, Björn, Christoph, Dieter, Dirk, Erik, Erwin
Georg, Gerhard, Gudrun, Gunnar, Günter, Gustav, Hanne, Hans, Heike, Helga, Helmut
Henrik, Hilde, Horst, Ilse, Inge, Ingmar, Ingrid, Joachim, Johan, Johann, Johannes
Jörg, Josef, Jürgen, Karl, Katrin, Lars, Lothar, Ludwig, Lukas, Magnus, Manfred
Markus, Matthias, Niels, Niklas, Nils, Oskar, Pieter, Rainer, Reinhard, Rolf, Rudolf, Rudi
Siegfried, Sigrid, Stefan, Sven, Torsten, Udo, Ulrike, Uwe, Volker, Wilhelm, Willem, Wolfgang

# Italian and Spanish
Alessandro, Alessio, Beppe, Carlo, Domenico, Emanuele, Enzo, Ettore, Federica, Federico, Filippo
Francesca, Francesco, Gennaro, Giacomo, Giancarlo, Gianluca, Gianni, Gino, Giorgia, Giorgio, Giovanni, Giulia
Giulio, Giuseppe, Guido, Lorenzo, Marcello, Massimo, Matteo, Maurizio, Nicola, Paola, Paolo, Pietro
Raffaele, Riccardo, Stefano, Tommaso, Umberto, Vincenzo, Vittorio, Agustín, Alejandra, Alejandro, Andrés, Camilo
Catalina, Conchita, Consuelo, Esteban, Facundo, Gonzalo, Guillermo, Hernán, Ignacio, Iker, Javier, Jimena
Joaquín, Jordi, Juan, Juana, Juanita, Lautaro, Lupita, Manolo, Pablo, Pancho, Ramón
Rocío, Ximena

# Slavic
Aleksandr, Alexei, Anastasia, Anatoly, Andrei, Boris, Dimitri, Dmitri, Ekaterina, Fiódor, Grigori
Igor, Irina, Ivan, Katya, Konstantin, Krzysztof, Ludmila, Mikhail, Nadia, Natasha
Nikolai, Oksana, Pavel, Sasha, Sergei, Stanislav, Svetlana, Tatiana, Vasily, Viktor
Vladimir, Volodymyr, Yelena, Yevgeny, Yulia, Yuri, Zoran

# Arab Hebrew and Asian
Abdullah, Aisha, Amir, Amira, Faisal, Farid, Hamza, Karim, Khaled, Khadija
Layla, Mohamed, Mohammed, Rashid, Samir, Samira, Tariq, Walid, Yasser, Yusuf, Zayn
Chaim, Shlomo, Yitzhak, Yossi, Aiko, Akemi, Ayumi, Daisuke, Emi
Haruki, Hideki, Hideo, Hikaru, Hiro, Hiroshi, Ichiro, Kaori, Kazuo, Keiko, Kenji
Koji, Makoto, Mayumi, Megumi, Midori, Minoru, Mitsuo, Naoki, Satoshi, Sayuri, Shigeru
Shinji, Takashi, Takeshi, Tiemi, Tomoko, Toshio, Yoko, Yoshio, Yuji, Yuki, Yumi
Arjun, Deepak, Indira, Priya, Rahul, Raj, Rajesh, Ravi, Sanjay

# Brazilian nicknames
Zeca, Dudu, Zezinho, Zito, Joca, Janjão, Joãozinho, Chiquinho, Chicão, Tonho, Toninho
Tonhão, Totonho, Tião, Tiãozinho, Beto, Betinha, Belinha, Biel, Bibi, Binho, Cadu
Carlão, Carlinhos, Cida, Cidinha, Dani, Deco, Dinho, Edu, Edinho, Fabi, Fabinho, Fafá
Fernandinha, Gabi, Gegê, Gigi, Gui, Guto, Gustavinho, Helô, Isa, Jojô, Juninho, Julinho
Julinha, Kadu, Leca, Léo, Leozinho, Lili, Lipe, Luizinho, Malu, Marcão, Marcelinho, Marcinho
Marcinha, Mariazinha, Mazé, Nanda, Nandinho, Nando, Nat, Nelsinho, Neco, Nico, Nininha, Paty
Paulão, Paulinho, Paulinha, Pedrão, Pri, Quim, Quincas, Rafinha, Renatinho, Renatinha, Ricardinho, Ricardão
Ritinha, Robertinho, Rodriguinho, Rogerinho, Serjão, Silvinho, Soninha, Tati, Tavinho, Téo, Terezinha, Tetê
Tiaguinho, Tuca, Vitinho, Xande, Zefa, Zefinha, Zizi, Clarinha, Claudinho, Claudinha, Dieguinho, Lurdinha
Glorinha, Dorinha, Verinha, Lucinha, Leninha
