format: 1
# Word families whose root starts with J.

[families]
jabuti: jabota
jabuticaba: jabuticabeira
jaca: jaqueira
jacaré: jacarezinho
Jamaica: jamaicano
jambo: jambeiro
janela: janelão, janelinha
jangada: jangadeiro
jantar: janta
Japão: japonês, japa
jaqueta: jaquetão
jardim: jardinagem, jardineiro, jardineira, jardinar, ajardinar
jarro: jarra, jarrão
jasmim: jasmineiro
jato: jatinho, jatear, lava-jato
jaula: enjaular
javali: javalina
jazer: jazigo, ?jazida
jazz: jazzista
jeito: ajeitar, jeitão, jeitoso, desajeitado, trejeito
jejum: desjejum, jejuar
Jerusalém: hierosolimita
Jesus: ?jesuíta
jipe: jipeiro, jeep
João: Joãozinho
joelho: ajoelhar, joelhada, joelheira
jogo: jogar, jogada, jogador, jogatina, jogabilidade, joguete, jogável, videojogo, joguinho, jogão
joia: joalheria, joalharia, joalheiro, porta-joias
jóquei: joqueta
Jordânia: jordaniano
jornal: jornaleiro, jornalismo, jornalista, jornalístico, telejornal, telejornalismo, fotojornalismo
jorro: jorrar
jovem: juventude, juvenil, jovial, rejuvenescer, rejuvenescimento, infantojuvenil
júbilo: jubiloso, ?jubileu
judeu: judia, judaico, judaísmo
judô: judoca
juiz: juizado, juízo, judicial, judiciário, ajuizar, ?julgar, ?julgamento
juízo: ajuizado, desajuizado
julgar: julgamento, julgador
julho: julino
junho: junino
junto: ajuntar, ajuntamento, adjunto, juntar, junta, junção, rejunte, ?conjunto
jurar: jura, juramento, juramentar, perjúrio, ?jurado
júri: jurado
jurídico: jurista, jurisdição, jurisdicional, jurisprudência
justificar: justificação, justificativa, justificável, injustificável
justo: justiça, justiceiro, injusto, injustiça, injustiçado

# Words with no relative, whatever they look like
Jacarta
jaguar
jaleco
janeiro
jarda
jeans
joanete
joaninha
joio
Jonas
jornada
juba
jubarte
Judas
Julieta
jumento
junco
juro
