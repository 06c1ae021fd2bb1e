format: 1
# Word families, letter J. A few words stand under a root of another letter.

[families]
jabuti: jabota
jabuticaba: jabuticabeira
jaca: jaqueira
jacaré
jaguar
Jamaica: jamaicano
jambo: jambeiro
janeiro
janela: janelão
jangada: jangadeiro
jantar: janta
Japão: japonês, japa
jaqueta: jaquetão
jarda
jardim: jardinagem, jardineiro, jardineira, jardinar, ajardinar
jarro: jarra, jarrão
jasmim: jasmineiro
jato: jatinho, jatear, lava-jato
jaula: enjaular
javali: javalina
jazer: jazigo, ?jazida
jazz: jazzista
jeito: jeitão, jeitoso, ajeitar, desajeitado, trejeito
jejum: jejuar, desjejum
Jesus: ?jesuíta
jipe: jipeiro
joanete
joaninha
joelho: joelhada, joelheira, ajoelhar
jogo: jogar, jogada, jogador, jogatina, jogabilidade, joguete, jogável, videojogo
joia: joalheria, joalharia, joalheiro, porta-joias
joio
Jordânia: jordaniano
jornada
jornal: jornaleiro, jornalismo, jornalista, jornalístico, telejornal, telejornalismo, fotojornalismo
jorro: jorrar
jovem: juventude, juvenil, jovial, rejuvenescer, rejuvenescimento, infantojuvenil
juba: ?jubarte
júbilo: jubiloso, ?jubileu
judeu: judia, judaico, judaísmo
judô: judoca
juiz: juizado, juízo, judicial, judiciário, ajuizar, ?julgar, ?julgamento
juízo: ajuizado, desajuizado
julgar: julgamento, julgador
julho: julino
junho: junino
junto: juntar, junta, junção, ajuntar, ajuntamento, rejunte, ?conjunto
jumento
jurar: jura, juramento, juramentar, perjúrio, ?jurado
júri: jurado
jurídico: jurista, jurisdição, jurisdicional, jurisprudência
juro
justo: justiça, justiceiro, injusto, injustiça, injustiçado
justificar: justificação, justificativa, justificável, injustificável
