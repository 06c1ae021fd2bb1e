format: 1
# Word families: words that start with B.

[families]
baba: babar, babador, babadouro, babão, baboso
babaca: babaquice
bacalhau: bacalhoada, bacalhoeiro
bacharel: bacharelado
bactéria: bacteriano, bactericida, bacteriologia, antibacteriano
badalo: badalar, badalada, badalação
baderna: baderneiro
bafo: bafômetro, baforada, bafejar, ?abafar
bagaço: bagaceira
bagagem: bagageiro
bagunça: bagunçar, bagunceiro, bagunçado
Bahia: baiano, baianidade
baile: bailar, bailarino, bailarina, bailado, bailão
bainha: embainhar, desembainhar
bairro: bairrista, bairrismo
baixo: baixar, baixa, abaixar, abaixo, debaixo, embaixo, baixada, baixinho, baixeza, baixaria, baixista, contrabaixo, rebaixar, rebaixamento, cabisbaixo
bajular: bajulação, bajulador
bala: baleiro, balear, balaço, balístico, balística
balada: baladeiro
balança: balancear, balanceamento, contrabalançar, ?balançar, ?balanço
balanço: balançar, balancete, baloiço, balouço
balão: balonismo, balonista, baloeiro
balcão: balconista
balde: baldada, ?baldear
balé: ?bailarino, ?bailarina
baleia: baleeiro, baleeira, baleote
baliza: balizar, balizamento
balneário: balnear
balsa: balseiro
bálsamo: balsâmico, embalsamar
bambo: bambear
bambolê: bambolear
bambu: bambuzal
banal: banalidade, banalizar, banalização
banana: bananeira, bananal, bananada, bananeiro, bananicultura
banca: bancada, ?bancar
banco: bancário, banqueiro
banqueta: banco, banquinho, ?bancada, ?arquibancada
bandagem: ?banda
bandeira: bandeirinha, bandeirola, bandeirada, bandeirante, embandeirar
bandeja: bandejão
bandido: bandidagem, banditismo
bando: debandar, debandada
bandolim: bandolinista
bengala: bengalada
banho: banhar, banheiro, banheira, banhista, ?balneário
banir: banimento
banquete: banquetear
baralho: embaralhar, baralhar
barão: baronesa, baronato
barato: baratear, barateiro, baratinho
barba: barbear, barbeiro, barbearia, barbeador, barbudo, barbado, barbicha, imberbe, ?barbeiragem
bárbaro: barbaridade, barbárie, barbarizar
barco: barca, barqueiro, barcaça, embarcação, embarcar, ?embarque, ?desembarcar
barganha: barganhar
barraca: barraco, barracão, barraqueiro
barranco: barranca, ribanceira, desbarrancar
barrar: barreira, barragem, barramento, ?barra
barriga: barrigudo, barrigão, barrigada
barril: barrica, barrilete
barro: barrento, barreiro, barroso
barulho: barulhento, barulheira
base: basear, básico, basal, basilar, embasar, embasamento
basquete: basquetebol, basquetebolista
bastão: bastonete, bastonada
bastar: bastante
batalha: batalhar, batalhador, batalhão
batata: batatinha, batatal, batatada, batateira
bater: batida, batedor, batedeira, batimento, batido, rebater, rebatedor, imbatível, ?batente
bateria: baterista, batera
batismo: batizar, batizado, batismal, batistério, ?batista
batota: batoteiro
batuque: batucar, batucada, batuqueiro
beato: beatificar, beatificação
bebê: bebé, bebezão
beber: bebida, bebedouro, bebedeira, bêbado, bêbedo, beberrão, bebum, bebericar, embebedar, ?embeber
beiço: beicinho, beiçudo, beiçola
beijo: beijar, beijinho, beijoca, beijoqueiro, beijão
beira: beirada, beirar, beiral
beisebol: basebol
Bélgica: belga
bélico: beligerante, belicoso
beliscar: beliscão, belisco
belo: beleza, beldade, belezura, belíssimo, embelezar, embelezamento
bem: bendito, bendizer, benfeitor, benfeitoria, benquisto, ?benévolo
bênção: benzer, bento, benzedeira, benzedor, ?bendito
benefício: beneficiar, beneficiário, beneficiamento, benéfico, beneficente, beneficência
benévolo: benevolência, benevolente
Benfica: benfiquista
berço: berçário, berçarista
berro: berrar, berrante, berreiro
besta: besteira, bestial, bestialidade, abestado, besteirol
betão: betoneira
bexiga: bexiguento
bezerro: bezerrada
Bíblia: bíblico
bibliografia: bibliográfico
biblioteca: bibliotecário, biblioteconomia
bicho: bicharada, bicheiro, bichano, bichado, bicheira
bicicleta: bicicletário, bicicletaria, bici, ?ciclista, ?ciclismo, ?ciclovia
bico: bicar, bicada, bicudo, biqueira
biênio: bienal
bifurcar: bifurcação
bigode: bigodudo
bile: bílis, biliar
bilhão: bilião, bilionário
bilhete: bilheteria, bilheteira, bilheteiro
bimestre: bimestral
binóculo: binocular
biografia: biográfico, biógrafo, autobiografia, autobiográfico
biologia: biólogo, biológico, microbiologia
biomedicina: biomédico
biometria: biométrico
birra: birrento
bis: bisar
biscate: biscateiro
biscoito: biscoiteiro
bisbilhotar: bisbilhoteiro, bisbilhotice
bispo: bispado, arcebispo, episcopal, episcopado
bizarro: bizarrice
blasfêmia: blasfemar
blefe: blefar
blindar: blindagem, blindado
bloco: bloquinho, monobloco
blog: blogue, blogar, blogueiro, blogosfera
bloqueio: bloquear, bloqueador, desbloquear, desbloqueio
blusa: blusão
boato: boataria, boateiro
bobina: rebobinar
bobo: bobagem, bobeira, bobear, bobão, bobalhão, boboca, abobado, ?baboseira
boca: bocal, bucal, bocão, bocarra, bocudo, boquinha, abocanhar, desbocado, boquiaberto, desembocar, ?bocado, ?bocejo, ?boqueirão
bocejo: bocejar
bochecha: bochechudo, bochechar, bochecho
bodega: bodegueiro
boêmio: boemia
bofetada: bofetão, esbofetear
boi: boiada, boiadeiro, bovino, bovídeo
boia: boiar
boicote: boicotar
bola: bolinha, bolada, bolão, boleiro, bolear, ?bolota, ?embolar
bolacha: bolachudo, bolachada
bolha: ?borbulha
Bolívia: boliviano
Bolívar: bolivariano
bolo: bolinho, boleira, boleiro
bolor: bolorento, embolorar
bolsa: bolsista, bolseiro, bolsão, ?bolso
bolso: embolsar, desembolsar, reembolso, reembolsar
bom: boa, bondade, bondoso, bonzinho, boazinha, bonzão, bonachão
bomba: bombardear, bombardeio, bombardeiro, bombardeamento, bombástico, bombinha, bombar
bombear: bomba, bombeamento
bombom: bomboniere, bomboneria
bonde: bondinho
boneca: boneco, bonequeiro, embonecar
bonito: bonitão, boniteza
bônus: bonificar, bonificação
borboleta: borboletário, borboletear
borbulha: borbulhar, borbulhante
borda: rebordo, transbordar
bordar: bordado, bordadeira
bordo: bombordo, estibordo
borracha: borracheiro, borracharia, emborrachado, borrachudo
borrar: borrão, ?borra
borrifar: borrifador, borrifo
bota: botina, botinada
Botafogo: botafoguense
botânica: botânico
botão: abotoar, desabotoar, abotoadura
boteco: botequim
botica: boticário
botija: botijão
boxe: boxeador, boxear, boxeur
braço: braçada, braçal, braçadeira, bracelete, antebraço, abraço, abraçar, bracejar
brado: bradar
branco: brancura, branquear, branqueamento, branquelo, esbranquiçado, embranquecer
brando: brandura, abrandar, abrandamento
brasa: braseiro, abrasar, abrasador, esbraseado
Brasil: brasileiro, brasilidade, Brasileirão, abrasileirar, ?Brasília
Brasília: brasiliense
bravo: bravura, braveza, brabo, bravio, bravata, esbravejar
brega: breguice
brejo: brejeiro
Bretanha: bretão, britânico
breve: brevidade, abreviar, abreviação, abreviatura
briga: brigar, briguento, brigão
brigadeiro: brigaderia, ?brigada
brilho: brilhar, brilhante, brilhoso, brilhantismo, brilhantina, abrilhantar
brincar: brincadeira, brincalhão, brincante, brinquedo, brinquedoteca
brinde: brindar
brita: britadeira, britar
broca: brocar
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
Bulgária: búlgaro
bunda: bundão, bundudo, ?bumbum
buraco: esburacar, esburacado, buraqueira
burguês: burguesia
buriti: buritizal
burla: burlar
burocracia: burocrata, burocrático
burro: burrice, burrada, burrico, emburrecer
busca: buscar, buscador
buzina: buzinar, buzinaço

# Prefixed words whose root starts with another letter
lado: bilateral
língua: bilíngue
nação: binacional
neto: bisneto
polo: bipolar, bipolaridade
sexo: bissexual, bissexualidade
química: bioquímica, bioquímico
tecnologia: biotecnologia
medicina: biomedicina, biomédico

# Words that only look like another's relative
babá
babado
babaçu
babosa
bacana
bacia
baço
bacon
baga
bagre
baguete
bagulho
baía
baia
baiacu
baião
baioneta
balaio
balela
baldio
bandana
banguela
banha
banjo
bar
barata
barbante
barbatana
barista
barracuda
barrete
barroco
bastardo
bata
batina
batom
batuta
baú
baunilha
bauru
bazar
beca
beco
bege
beliche
berimbau
berinjela
bermuda
besouro
beterraba
bica
bife
bigorna
bilhar
bingo
biquíni
biruta
bisnaga
bisteca
bisturi
boate
bode
boina
bolero
boletim
boleto
boliche
bombeiro
bombo
boné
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
brinco
brisa
broa
broche
brochura
brócolis
bucha
bueiro
bula
bule
bumbo
buquê
bússola
busto
