format: 1
# Word families whose root starts with B.

[families]
baba: babar, babador, babadouro, babão, baboso, ?babosa
babaca: babaquice
bacalhau: bacalhoada, bacalhoeiro
bacharel: bacharelado
bacia: baciada
bactéria: bacteriano, bactericida, bacteriologia, antibacteriano
badalo: badalar, badalada, badalação
baderna: baderneiro
bafo: bafômetro, baforada, bafejar, ?abafar
bagaço: bagaceira
bagagem: bagageiro
bagunça: bagunçar, bagunceiro, bagunçado
Bahia: baiano, baianidade
baile: bailar, bailarino, bailarina, bailado, bailão, bailinho
bainha: embainhar, desembainhar
bairro: bairrista, bairrismo
baixo: baixar, baixa, abaixar, abaixo, debaixo, embaixo, baixinho, baixeza, baixista, rebaixar, rebaixamento, cabisbaixo, ?baixada, ?baixaria, ?contrabaixo
bajular: bajulação, bajulador
bala: baleiro, balear, balaço, balístico, balística
balada: baladeiro
balança: balancear, balanceamento, contrabalançar, ?balançar, ?balanço
balanço: balançar, balancete, baloiço, balouço
balão: balonismo, balonista, baloeiro
balcão: balconista
Bálcãs: balcânico
balde: baldada
balé: bailarino, bailarina, ?bailado
baleia: baleeiro, baleeira, baleote
baliza: balizar, balizamento
balneário: balnear
balsa: balseiro
bálsamo: balsâmico, embalsamar
bambo: bambear
bambolê: bambolear
bambu: bambuzal, bambual
banal: banalidade, banalizar, banalização
banana: bananeira, bananal, bananada, bananeiro, bananicultura, bananinha
banca: bancada, banquinha, ?bancar
banco: bancário, banqueiro, banquinho, ?banca
bandeira: bandeirinha, bandeirola, bandeirada, embandeirar, ?bandeirante
bandeja: bandejão
bandido: bandidagem, banditismo
bando: debandar, debandada
bandolim: bandolinista
banho: banhar, banheiro, banheira, banhista, banhado, ?balneário
banir: banimento
banqueta: banco, banquinho, ?bancada, ?arquibancada
banquete: banquetear
bar: barzinho, ?barista
baralho: embaralhar, baralhar
barão: baronesa, baronato
barata: baraticida, baratinha
barato: baratear, barateiro, baratinho
barba: barbear, barbeiro, barbearia, barbeador, barbudo, barbado, barbicha, imberbe, barbinha, ?barbeiragem
barbante: barbantinho
bárbaro: barbaridade, barbárie, barbarizar
barco: barca, barqueiro, barcaça, embarcação, embarcar, barquinho, ?embarque, ?desembarcar
barganha: barganhar
barra: barrinha, ?barrar
barraca: barraco, barracão, barraqueiro, barraquinha
barranco: barranca, ribanceira, desbarrancar
barrar: barreira, barragem, barramento, ?barra
barriga: barrigudo, barrigão, barrigada
barril: barrica, barrilete
barro: barrento, barroso, ?barreiro
barulho: barulhento, barulheira
base: basear, básico, basal, basilar, embasar, embasamento
basquete: basquetebol, basquetebolista
bastão: bastonete, bastonada
bastar: bastante
bastidor: bastidores
batalha: batalhar, batalhador, ?batalhão
batata: batatinha, batatal, batatada, batateira
bater: batida, batedor, batedeira, batimento, batido, rebater, rebatedor, imbatível, ?batente, ?bateria, ?baterista
bateria: baterista, batera
batismo: batizar, batizado, batismal, batistério, ?batista
batota: batoteiro
batuque: batucar, batucada, batuqueiro
baunilha: abaunilhado
beato: beatificar, beatificação
bebê: bebé, bebezão
beber: bebida, bebedouro, bebedeira, bêbado, bêbedo, beberrão, bebum, bebericar, embebedar, ?embeber
beiço: beicinho, beiçudo, beiçola
beijo: beijar, beijinho, beijoca, beijoqueiro, beijão
beira: beirada, beirar, beiral, beirinha
beisebol: basebol
Bélgica: belga
bélico: beligerante, belicoso
beliscar: beliscão, belisco
belo: beleza, beldade, belezura, belíssimo, embelezar, embelezamento, bela, belezinha
bem: bendito, bendizer, benfeitor, benfeitoria, benquisto, ?benévolo
bênção: abençoar, benzer, bento, benzedeira, benzedor, ?bendito
benefício: beneficiar, beneficiário, beneficiamento, benéfico, beneficente, beneficência
benévolo: benevolência, benevolente
Benfica: benfiquista
bengala: bengalada, bengaleiro
Benim: Benin, beninense
berço: berçário, berçarista
bermuda: bermudão
Berna: bernês
berro: berrar, berrante, berreiro
besouro: besourinho
besta: bestial, bestialidade, abestado, ?besteira, ?besteirol
besteira: besteirol
betão: betoneira
bexiga: bexiguento
bezerro: bezerrada, bezerreiro
Bíblia: bíblico
bibliografia: bibliográfico
biblioteca: bibliotecário, biblioteconomia
bica: ?bico
bicho: bicharada, bicheiro, bichano, bichado, bicheira
bicicleta: bicicletário, bicicletaria, bici, ?ciclista, ?ciclismo, ?ciclovia
bico: bicar, bicada, bicudo, biqueira, biquinho, bicuda
biênio: bienal
bife: bifinho, bifão, bifana
bifurcar: bifurcação
bigode: bigodudo
bijuteria: bijutaria, biju
bile: bílis, biliar
bilhão: bilião, bilionário
bilhar: bilharista
bilhete: bilheteria, bilheteira, bilheteiro
bimestre: bimestral
binóculo: binocular
biografia: biográfico, biógrafo, autobiografia, autobiográfico
biologia: biólogo, biológico, microbiologia, biologista
bioma: ?biologia
biomedicina: biomédico
biometria: biométrico
birra: birrento
bis: bisar
bisbilhotar: bisbilhoteiro, bisbilhotice
biscate: biscateiro
biscoito: biscoiteiro, biscoitaria, biscoiteira
bisnaga: bisnaguinha
bispo: bispado, arcebispo, ?episcopal, episcopado
bizarro: bizarrice
blasfêmia: blasfemar
blefe: blefar
blindar: blindagem, blindado
bloco: bloquinho, monobloco
blog: blogue, blogar, blogueiro, blogosfera, blogger
bloqueio: bloquear, bloqueador, desbloquear, desbloqueio
blusa: blusão
boato: boataria, boateiro
bobina: rebobinar
bobo: bobagem, bobeira, bobear, bobão, bobalhão, boboca, abobado, bobinho
boca: bocal, bucal, bocão, bocarra, bocudo, boquinha, abocanhar, desbocado, boquiaberto, desembocar, ?bocado, ?bocejo
bocejo: bocejar
bochecha: bochechudo, bochechar, bochecho
bodega: bodegueiro
boêmio: boemia
bofetada: bofetão, esbofetear
boi: boiada, boiadeiro, bovino, bovídeo, boizinho, boiadeira, bovinocultura
boia: boiar
boicote: boicotar
bola: bolinha, bolada, bolão, boleiro, bolear, boleado, ?bolota
bolacha: bolachudo, bolachada
bolha: ?borbulha
boliche: bolicheiro
Bolívar: bolivariano
Bolívia: boliviano, ?Bolívar
bolo: bolinho, boleira, boleiro
bolor: bolorento, embolorar
bolsa: bolsista, bolseiro, bolsão, ?bolso
bolso: embolsar, desembolsar, reembolso, reembolsar
bom: boa, bondade, bondoso, bonzinho, boazinha, bonzão, bonachão
bomba: bombardear, bombardeio, bombardeiro, bombardeamento, bombástico, bombinha, ?bombar
bombear: bomba, bombeamento
bombeiro: bombeira
bombom: bomboniere, bomboneria
bonde: bondinho
boneca: boneco, bonequeiro, embonecar
bonito: bonitão, boniteza
bônus: bonificar, bonificação
borboleta: borboletário, borboletear, borboletinha
borbulha: borbulhar, borbulhante
borda: rebordo, transbordar
bordar: bordado, bordadeira
bordo: bombordo, estibordo
borracha: borracheiro, borracharia, emborrachado, borrachudo
borrar: borrão, ?borra
borrifar: borrifador, borrifo
Bósnia: bósnio
bosta: bostejar
bota: botina, botinha, ?botinada
Botafogo: botafoguense
botânica: botânico
botão: abotoar, desabotoar, abotoadura
boteco: botequim
botica: boticário
botija: botijão
botina: botinada
boxe: boxeador, boxear, boxeur, ?box
braço: braçada, braçal, braçadeira, bracelete, antebraço, abraço, abraçar, ?bracejar
brado: bradar
branco: brancura, branquear, branqueamento, branquelo, esbranquiçado, embranquecer, branquinho, branquinha
brando: brandura, abrandar, abrandamento
brasa: braseiro, abrasar, abrasador, esbraseado
Brasil: brasileiro, brasilidade, Brasileirão, abrasileirar, ?Brasília
Brasília: brasiliense
bravo: bravura, braveza, brabo, bravio, bravata, esbravejar, ?desbravador
brega: breguice
Bretanha: bretão, britânico
breve: brevidade, abreviar, abreviação, abreviatura
briga: brigar, briguento, brigão
brigadeiro: brigaderia, ?brigada
brilho: brilhar, brilhante, brilhoso, brilhantismo, brilhantina, abrilhantar
brincar: brincadeira, brincalhão, brincante, brinquedo, brinquedoteca
brinde: brindar
brita: britadeira, britar
broa: broinha
broca: brocar
brocha: broxa, brochar
bronca: bronquear
brônquio: bronquite, bronquiolite
bronze: bronzear, bronzeado, bronzeador, bronzeamento
broto: brotar
bruços: debruçar
bruto: brutal, brutalidade, brutamontes, embrutecer
bruxa: bruxo, bruxaria
bucho: buchada, buchudo, desembuchar
Buda: budismo, budista
búfalo: bubalino
bufê: buffet, bufete
Bulgária: búlgaro
bunda: bundão, bundudo, ?bumbum
buraco: esburacar, esburacado, buraqueira
burguês: burguesia
buriti: buritizal
burla: burlar
burocracia: burocrata, burocrático
burro: burrice, burrada, burrico, emburrecer, burrinho
busca: buscar, buscador
buzina: buzinar, buzinaço

# Words with no relative, whatever they look like
babá
babaçu
babado
Babel
baboseira
babuíno
bacana
baço
bacon
baga
bagre
baguete
bagulho
baia
baía
baiacu
baião
baioneta
balaio
baldear
baldio
balela
banda
bandagem
bandana
banguela
banha
banjo
Barbados
barbatana
Barbie
bardo
barista
barracuda
barreado
barrete
barroco
basílica
bastardo
bastonário
bata
batina
batom
batuta
baú
bauru
bazar
beca
beco
bege
Beirute
beliche
berimbau
berinjela
Bermudas
berne
beta
beterraba
bigorna
bingo
biquíni
biruta
bisteca
bisturi
blazer
boate
bobó
bode
boina
bolero
boletim
boleto
bombo
boné
bonzo
boqueirão
bordão
bordel
borrego
bosque
bossa
botar
bote
boto
brasão
brecha
brechó
brejeiro
brejo
brie
brinco
brisa
broche
brochura
brócolis
bucha
bueiro
bula
bule
bumbo
bumerangue
bunker
buquê
burca
bússola
busto
