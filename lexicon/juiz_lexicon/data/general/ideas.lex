format: 2
# Abstract nouns of thought, language, science, society, money, faith and the arts

[geral]
# Thought and knowledge
conceito | tr: concept; concepto | near: ideia, noção, definição, concepção
noção | tr: notion; noción | near: ideia, conceito
teoria | tr: theory; teoría | near: hipótese, tese
lógica | tr: logic; lógica | near: raciocínio, razão, coerência
raciocínio | tr: reasoning; razonamiento | near: pensamento, lógica, razão
juízo | near: sensatez, bom senso, razão, julgamento
bom senso, sensatez | tr: common sense; sensatez | near: juízo, prudência, senso comum
consciência | tr: conscience, consciousness; conciencia | near: mente, moral, lucidez
subconsciente | tr: subconscious | near: inconsciente, mente
intuição | tr: intuition; intuición | near: pressentimento, instinto, sexto sentido, palpite
sexto sentido | tr: sixth sense | near: intuição, pressentimento
instinto | tr: instinct | near: intuição, impulso, reflexo
pressentimento | tr: hunch; presentimiento | near: intuição, premonição, presságio, palpite
premonição | tr: premonition | near: pressentimento, presságio, profecia, visão
presságio, agouro, augúrio | tr: omen; presagio | near: sinal, premonição, pressentimento
palpite | tr: guess | near: opinião, chute, aposta, pitaco, intuição
previsão | tr: forecast; previsión | near: profecia, prognóstico, estimativa
previsão do tempo | is: previsão | tr: weather forecast | near: meteorologia
profecia | tr: prophecy; profecía | near: previsão, premonição, presságio
estimativa | tr: estimate; estimación | near: cálculo, previsão
expectativa | tr: expectation | near: esperança, espera, ansiedade
inspiração | tr: inspiration; inspiración | near: criatividade, ideia, motivação
motivação | tr: motivation; motivación | near: incentivo, ânimo, estímulo, motivo
reflexão | tr: reflection; reflexión | near: pensamento, meditação, reflexo
concentração | tr: concentration; concentración | near: foco, atenção
foco | tr: focus | near: concentração, atenção, objetivo
percepção | tr: perception; percepción | near: sensação, impressão, noção
sensação | tr: sensation; sensación | near: sentimento, impressão, sentido
impressão | tr: impression; impresión | near: sensação, opinião, cópia
interpretação | tr: interpretation; interpretación | near: atuação, leitura, compreensão
definição | tr: definition; definición | near: significado, conceito
explicação, esclarecimento | tr: explanation; explicación | near: justificativa, resposta
justificativa, justificação | tr: justification | near: explicação, desculpa, motivo, pretexto
pretexto | tr: pretext | near: desculpa, motivo, justificativa
argumento | tr: argument | near: razão, justificativa, alegação
conclusão | tr: conclusion; conclusión | near: fim, resultado, dedução
dedução | tr: deduction; deducción | near: conclusão, raciocínio, desconto
análise | tr: analysis; análisis | near: exame, estudo, avaliação
comparação | tr: comparison; comparación | near: analogia
observação | tr: observation; observación | near: comentário, nota
descrição | tr: description; descripción | near: relato, definição
classificação | tr: classification; clasificación | near: ranking, categoria, colocação
categoria | tr: category; categoría | near: tipo, classe, grupo, gênero
critério | tr: criterion; criterio | near: regra, requisito, padrão
método | tr: method | near: técnica, jeito, procedimento, sistema, metodologia
técnica | tr: technique | near: método, habilidade, jeito
macete | tr: hack | near: truque, dica, manha
jeitinho brasileiro | near: malandragem, gambiarra, jeitinho
improviso, improvisação | tr: improvisation; improvisación | near: gambiarra
dilema | tr: dilemma | near: dúvida, impasse, escolha
impasse | tr: deadlock | near: dilema, beco sem saída
paradoxo | tr: paradox; paradoja | near: contradição
contradição | tr: contradiction; contradicción | near: paradoxo, incoerência
coincidência | tr: coincidence; coincidencia | near: acaso
acaso, casualidade | tr: chance; casualidad | near: sorte, coincidência, destino
possibilidade | tr: possibility; posibilidad | near: chance, probabilidade, hipótese, opção
probabilidade | tr: probability; probabilidad | near: chance, possibilidade
preferência, predileção | tr: preference; preferencia | near: gosto, escolha, prioridade
prioridade | tr: priority; prioridad | near: preferência, urgência
interesse | tr: interest; interés | near: curiosidade, vontade, atenção
necessidade | tr: need; necesidad | near: carência, falta, urgência
obrigação | tr: obligation; obligación | near: dever, responsabilidade, compromisso
condição | tr: condition; condición | near: estado, situação, requisito
situação | tr: situation; situación | near: estado, condição, circunstância, caso
circunstância | tr: circumstance; circunstancia | near: situação, contexto, ocasião
contexto | tr: context | near: situação, cenário, circunstância
ocasião | tr: occasion; ocasión | near: momento, oportunidade, vez
exceção | tr: exception; excepción | near: ressalva
limite | tr: limit; límite | near: fronteira, fim, máximo, limitação
obstáculo, empecilho | tr: obstacle | near: barreira, dificuldade, problema, desafio
dificuldade | tr: difficulty; dificultad | near: problema, obstáculo, aperto
facilidade | tr: ease; facilidad | near: simplicidade, moleza
desvantagem | tr: disadvantage; desventaja | near: prejuízo, defeito
privilégio, regalia | tr: privilege; privilegio | near: vantagem, mordomia, direito
mordomia | near: regalia, conforto, luxo
mérito, merecimento | tr: merit | near: valor
quantidade | tr: quantity; cantidad | near: número, quantia, volume
essência | tr: essence; esencia | near: alma, natureza, âmago, aroma
existência | tr: existence; existencia | near: vida
identidade | tr: identity; identidad | near: personalidade
caráter, índole | tr: character; carácter | near: personalidade, temperamento, moral
temperamento | tr: temper | near: personalidade, gênio, caráter, humor
atitude | tr: attitude; actitud | near: comportamento, postura, ação, iniciativa
postura | tr: posture | near: pose, posição, atitude
iniciativa | tr: initiative | near: atitude, ação
ego | tr: ego | near: orgulho, vaidade, autoestima
mentalidade | tr: mindset; mentalidad | near: mente, pensamento
vocação | tr: vocation; vocación | near: talento, dom, aptidão, chamado
capacidade | tr: capacity; capacidad | near: habilidade, competência, aptidão, potencial
competência | tr: competence | near: capacidade, habilidade, eficiência
potencial | tr: potential | near: capacidade, talento
função | tr: function; función | near: papel, cargo, utilidade, tarefa
utilidade, serventia | tr: usefulness; utilidad | near: função, uso
uso, utilização | tr: use | near: utilidade, costume
importância, relevância | tr: importance; importancia | near: valor
influência | tr: influence; influencia | near: poder, efeito, prestígio
impacto | tr: impact | near: choque, efeito, colisão, batida
reação | tr: reaction; reacción | near: resposta, reflexo
tendência | tr: trend; tendencia | near: moda, inclinação, trend
novidade | tr: novelty; novedad | near: notícia, inovação, lançamento
inovação | tr: innovation; innovación | near: novidade, invenção
criação | tr: creation; creación | near: invenção, obra, educação
versão | tr: version; versión | near: edição, variante
padrão | tr: pattern, standard; patrón | near: modelo, norma, regra
estrutura | tr: structure; estructura | near: armação, organização, esqueleto
esquema | tr: scheme | near: plano, diagrama, sistema
fórmula | tr: formula | near: receita, equação
elemento | tr: element | near: componente, parte, item
conjunto | tr: set | near: grupo, coleção, kit
sequência | tr: sequence; secuencia | near: série, ordem, continuação
ciclo | tr: cycle | near: fase, período
nível | tr: level; nivel | near: grau, fase, altura, patamar
hierarquia | tr: hierarchy; jerarquía | near: ordem, escala
variedade | tr: variety; variedad | near: diversidade, tipo
diversidade | tr: diversity; diversidad | near: variedade, pluralidade, diferença
semelhança, similaridade | tr: similarity; semejanza | near: igualdade, parecença
contraste | tr: contrast | near: diferença, oposição
harmonia | tr: harmony; armonía | near: equilíbrio, paz, sintonia
sintonia | near: harmonia, afinidade, conexão
afinidade | tr: affinity; afinidad | near: sintonia, simpatia, química
simetria | tr: symmetry; simetría | near: equilíbrio, proporção
perfeição | tr: perfection; perfección | near: excelência
eternidade | tr: eternity; eternidad | near: infinito, imortalidade, para sempre
imortalidade | tr: immortality; inmortalidad | near: eternidade, vida eterna
utopia | tr: utopia; utopía | near: sonho, ilusão, fantasia
distopia | tr: dystopia; distopía | near: apocalipse
devaneio | tr: daydream | near: sonho, fantasia, delírio
miragem | tr: mirage; espejismo | near: ilusão, alucinação, ilusão de ótica
ilusão de ótica, ilusão de óptica | is: ilusão | tr: optical illusion | near: miragem
déjà-vu | near: lembrança
moral | tr: morals | near: ética, moralidade, lição
ética | tr: ethics | near: moral, honestidade
dignidade | tr: dignity; dignidad | near: honra, respeito
reputação | tr: reputation; reputación | near: fama, imagem, prestígio, nome
prestígio | tr: prestige; prestigio | near: fama, reputação, status
popularidade | tr: popularity; popularidad | near: fama, sucesso
anonimato | tr: anonymity | near: sigilo
privacidade | tr: privacy; privacidad | near: intimidade, sigilo
intimidade | tr: intimacy; intimidad | near: privacidade, proximidade
tabu | tr: taboo; tabú | near: proibição, preconceito
estereótipo | tr: stereotype; estereotipo | near: clichê, rótulo, preconceito
clichê, chavão, lugar-comum | tr: cliché | near: estereótipo, bordão
legado | tr: legacy | near: herança
lição | tr: lesson; lección | near: aula, ensinamento, aprendizado, lição de casa
ensinamento | tr: teaching; enseñanza | near: lição, ensino, doutrina
referência | tr: reference; referencia | near: exemplo, citação, modelo
pista (indício), indício | tr: clue | near: dica, vestígio, sinal, rastro, evidência, prova
evidência | tr: evidence; evidencia | near: prova, indício
pegada | tr: footprint; huella | near: rastro, vestígio, marca, passo
impressão digital | tr: fingerprint; huella dactilar | near: digital, biometria
presença | tr: presence; presencia | near: comparecimento, frequência
ausência | tr: absence; ausencia | near: falta, sumiço
maioria | tr: majority; mayoría | near: maior parte
minoria | tr: minority; minoría
humanidade | tr: humanity; humanidad | near: ser humano, mundo, sociedade
civilização | tr: civilization; civilización | near: sociedade, cultura, povo
geração | tr: generation; generación | near: época, descendência
população | tr: population; población | near: povo, habitantes, gente
raça | tr: race, breed; raza | near: etnia, espécie
etnia | tr: ethnicity | near: raça, povo
gênero | tr: gender, genre; género | near: tipo, sexo, categoria, estilo
parentesco | tr: kinship | near: família, laço
árvore genealógica | tr: family tree | near: genealogia, linhagem
linhagem, estirpe | tr: lineage; linaje | near: dinastia, descendência, família
dinastia | tr: dynasty; dinastía | near: linhagem, família real
paternidade | tr: fatherhood; paternidad
nacionalidade | tr: nationality; nacionalidad | near: cidadania, naturalidade
cidadania | tr: citizenship; ciudadanía | near: nacionalidade
livre-arbítrio | tr: free will | near: liberdade, escolha
autoridade | tr: authority; autoridad | near: poder, comando
liderança | tr: leadership; liderazgo | near: comando, chefia
autonomia | tr: autonomy; autonomía | near: independência, liberdade
etiqueta (boas maneiras), boas maneiras, bons modos | tr: manners | near: educação, cortesia
favor | tr: favor | near: ajuda, gentileza
garantia | tr: guarantee; garantía | near: segurança, certeza
prazo | tr: deadline; plazo | near: data, limite, vencimento, tempo
validade | tr: validity; validez | near: prazo, vencimento
duração | tr: duration; duración | near: tempo, período
frequência | tr: frequency; frecuencia | near: presença, ritmo
turno | tr: shift | near: vez, período, expediente
fuso horário | tr: time zone; huso horario | near: horário
horário de verão | tr: daylight saving time
ano bissexto | is: ano | tr: leap year; año bisiesto
contagem regressiva | tr: countdown; cuenta atrás | near: contagem
posição | tr: position; posición | near: lugar, postura, colocação, localização
localização | tr: location; ubicación | near: lugar, posição, endereço
superfície | tr: surface; superficie | near: área, face
profundidade | tr: depth; profundidad | near: fundura, fundo
espessura, grossura | tr: thickness; espesor | near: largura
altitude | tr: altitude; altitud | near: altura
volume | tr: volume; volumen | near: quantidade, tamanho, som
camada | tr: layer; capa | near: nível, revestimento
textura | tr: texture | near: consistência
mistura | tr: mixture; mezcla | near: combinação, mescla
combinação | tr: combination; combinación | near: mistura, acordo, união
sobra, resto | tr: leftover | near: resíduo, excesso, restante
amostra | tr: sample; muestra | near: exemplo, prova
dose | tr: dose; dosis | near: porção, quantidade, dosagem
pitada | tr: pinch; pizca | near: punhado, pouco
punhado | tr: handful; puñado | near: pitada, bocado
# Language and writing
linguagem | tr: language; lenguaje | near: língua, idioma, fala
fala | tr: speech; habla | near: voz, discurso, linguagem
escrita | tr: writing; escritura | near: redação, caligrafia, texto
vocabulário, léxico | tr: vocabulary; vocabulario | near: glossário, dicionário
ortografia | tr: spelling; ortografía | near: grafia, gramática, escrita
caligrafia | tr: handwriting; caligrafía | near: letra, escrita
pronúncia | tr: pronunciation; pronunciación | near: sotaque, dicção
dialeto | tr: dialect; dialecto | near: sotaque, idioma
tradução | tr: translation; traducción | near: versão, interpretação
sílaba | tr: syllable
vogal | is: letra | tr: vowel; vocal
consoante | is: letra | tr: consonant; consonante
letra maiúscula, maiúscula | is: letra | tr: capital letter; mayúscula | near: caixa alta
verbo | is: palavra | tr: verb
substantivo | is: palavra | tr: noun; sustantivo | near: nome
adjetivo | is: palavra | tr: adjective
advérbio | is: palavra | tr: adverb; adverbio
pronome | is: palavra | tr: pronoun; pronombre
preposição | is: palavra | tr: preposition; preposición
sinônimo | tr: synonym; sinónimo
antônimo | tr: antonym; antónimo | near: oposto, contrário
plural | tr: plural
singular | tr: singular | near: único
diminutivo | tr: diminutive
aumentativo | tr: augmentative
sigla | tr: acronym | near: abreviação, acrônimo, iniciais
abreviação, abreviatura | tr: abbreviation | near: sigla
pontuação | tr: punctuation, score; puntuación | near: placar, pontos, nota
vírgula | tr: comma; coma
ponto final | tr: full stop | near: ponto, fim
ponto de interrogação | tr: question mark | near: interrogação
ponto de exclamação | tr: exclamation mark | near: exclamação
ponto e vírgula | tr: semicolon
dois-pontos | tr: colon
reticências | tr: ellipsis | near: três pontinhos
aspas | tr: quotation marks; comillas
parêntese, parêntesis | tr: parenthesis | near: colchete
hífen | tr: hyphen | near: traço, travessão
travessão (sinal) | tr: dash | near: hífen, traço, trave
asterisco | tr: asterisk
acento | tr: accent | near: sotaque, acentuação
til | tr: tilde | near: acento
cedilha | tr: cedilla | near: cê-cedilha
crase | near: acento
parágrafo | tr: paragraph; párrafo | near: trecho
capítulo | tr: chapter | near: episódio, parte
trecho | tr: excerpt | near: parte, pedaço, passagem, fragmento
verso | tr: verse | near: estrofe, poesia, rima
estrofe | tr: stanza; estrofa | near: verso
soneto | is: poesia | tr: sonnet
refrão, estribilho | tr: chorus; estribillo | near: coro
introdução | tr: introduction; introducción | near: início, prefácio, abertura
prefácio | tr: preface; prefacio | near: introdução, prólogo
índice | tr: index | near: sumário, taxa
sinopse | tr: synopsis; sinopsis | near: resumo
resenha | tr: review; reseña | near: resumo, crítica
rabisco, garatuja | tr: scribble; garabato | near: risco, garrancho, rascunho
anotação, apontamento | tr: note | near: nota, lembrete, registro
citação | tr: quotation; cita | near: frase, menção, referência
dedicatória | tr: dedication; dedicatoria | near: homenagem, autógrafo
pseudônimo | tr: pseudonym; seudónimo | near: apelido, codinome, nome artístico
codinome | tr: codename | near: apelido, pseudônimo
legenda | tr: subtitle, caption; subtítulo | near: tradução
manchete | tr: headline; titular | near: título, notícia
reportagem | tr: report; reportaje | near: notícia, matéria
relato | tr: account | near: narrativa, história, depoimento, relatório
narração, narrativa | tr: narration; narración | near: história, relato, locução
monólogo | tr: monologue | near: discurso, solilóquio
metáfora | tr: metaphor | near: comparação, analogia, figura de linguagem
trocadilho | tr: pun | near: jogo de palavras, piada
trava-língua | tr: tongue twister; trabalenguas | near: parlenda
bordão | tr: catchphrase | near: slogan, lema, jargão, clichê
duplo sentido | tr: double meaning | near: ambiguidade, trocadilho
deboche, zombaria, escárnio | tr: mockery; burla | near: sarcasmo, ironia, gozação, zoeira
paródia | tr: parody; parodia | near: sátira, imitação
sátira | tr: satire | near: paródia, crítica, ironia
onomatopeia | tr: onomatopoeia; onomatopeya
anagrama | tr: anagram
palíndromo | tr: palindrome | near: capicua
braille, braile | near: Louis Braille
código Morse | is: código | tr: Morse code
hieróglifo | tr: hieroglyph; jeroglífico
expressão | tr: expression; expresión | near: frase, feição, semblante
# Numbers and science
cálculo | tr: calculation | near: conta, estimativa, matemática
soma, adição | tr: sum, addition; suma | near: conta, total
subtração | tr: subtraction; resta | near: conta, diminuição
multiplicação | tr: multiplication; multiplicación | near: conta, tabuada
divisão | tr: division; división | near: separação, partilha, conta
fração | tr: fraction; fracción | near: parte, pedaço
equação | tr: equation; ecuación | near: fórmula, conta
raiz quadrada | tr: square root; raíz cuadrada | near: raiz
teorema | tr: theorem | near: teoria, fórmula
regra de três | tr: rule of three
total | tr: total | near: soma, tudo, completo
dobro | tr: double; doble | near: duplo
triplo | tr: triple
dezena | tr: ; decena | near: dez
centena | tr: ; centena | near: cem, cento
proporção | tr: proportion; proporción | near: razão, escala
diâmetro | tr: diameter | near: raio, largura
perímetro | tr: perimeter | near: contorno
diagonal | tr: diagonal | near: transversal
hipotenusa | tr: hypotenuse
zigue-zague | tr: zigzag
latitude | tr: latitude; latitud
longitude | tr: longitude; longitud
onze | is: número | tr: eleven; once | near: Eleven
doze | is: número | tr: twelve; doce | near: dúzia
treze | is: número | tr: thirteen; trece
quinze | is: número | tr: fifteen; quince
vinte | is: número | tr: twenty; veinte
trinta | is: número | tr: thirty; treinta
quarenta | is: número | tr: forty; cuarenta
cinquenta | is: número | tr: fifty; cincuenta
trilhão | is: número | tr: trillion
número primo | is: número | tr: prime number
algarismo romano, número romano | tr: Roman numeral
experimento | tr: experiment | near: experiência, teste, ensaio
evolução | tr: evolution; evolución | near: progresso, desenvolvimento, avanço
seleção natural | tr: natural selection | near: evolução
mutação | tr: mutation; mutación | near: transformação, mudança
gene | tr: gene; gen | near: DNA, genética, cromossomo
cromossomo | tr: chromosome; cromosoma | near: gene, DNA
clonagem | tr: cloning; clonación | near: cópia
hormônio | tr: hormone; hormona
adrenalina | is: hormônio | tr: adrenaline | near: emoção
neurônio | is: célula | tr: neuron; neurona
metabolismo | tr: metabolism | near: digestão
imunidade | tr: immunity; inmunidad | near: defesa, resistência
colesterol | tr: cholesterol | near: gordura
fotossíntese | tr: photosynthesis; fotosíntesis
cadeia alimentar | tr: food chain
biodiversidade | tr: biodiversity; biodiversidad | near: fauna, flora, natureza
fauna | tr: fauna | near: animais
flora | tr: flora | near: vegetação, plantas
vegetação | tr: vegetation; vegetación | near: flora, mata, mato
sustentabilidade | tr: sustainability; sostenibilidad | near: ecologia, preservação
aquecimento global | tr: global warming; calentamiento global | near: efeito estufa, mudança climática
efeito estufa | tr: greenhouse effect; efecto invernadero | near: aquecimento global
radiação | tr: radiation; radiación | near: radioatividade
radioatividade | tr: radioactivity | near: radiação
magnetismo | tr: magnetism | near: atração, ímã
atrito, fricção | tr: friction; fricción | near: conflito
inércia | tr: inertia; inercia | near: imobilidade
densidade | tr: density; densidad
vácuo | tr: vacuum; vacío | near: vazio
rotação | tr: rotation; rotación | near: giro, volta
aceleração | tr: acceleration; aceleración | near: velocidade, arrancada
voltagem | tr: voltage; voltaje | near: tensão, volt
potência | tr: power; potencia | near: força, poder, energia
vibração | tr: vibration; vibración | near: tremor, energia
reflexo | tr: reflex, reflection; reflejo | near: reflexão, imagem, reação, instinto
energia solar | is: energia | tr: solar energy
energia eólica | is: energia | tr: wind power
energia nuclear, energia atômica | is: energia | tr: nuclear energy
elétron | tr: electron; electrón | near: partícula
próton | tr: proton | near: partícula
partícula | tr: particle | near: átomo, grão
tabela periódica | tr: periodic table
relatividade, teoria da relatividade | tr: relativity; relatividad
ano-luz | tr: light year
meteorologia | is: ciência | tr: meteorology | near: previsão do tempo, clima
antropologia | is: ciência | tr: anthropology | near: sociologia
paleontologia | is: ciência | tr: paleontology | near: arqueologia
psicanálise | tr: psychoanalysis; psicoanálisis | near: psicologia, terapia, análise
psiquiatria | tr: psychiatry | near: psicologia
pediatria | tr: pediatrics
fisioterapia | tr: physiotherapy | near: reabilitação
nutrição | tr: nutrition; nutrición | near: alimentação, dieta
pedagogia | tr: pedagogy | near: educação, ensino, didática
teologia | tr: theology | near: religião
contabilidade | tr: accounting; contabilidad | near: finanças
marketing | near: publicidade, propaganda
design | tr: ; diseño | near: desenho, projeto, estilo
logística | tr: logistics | near: transporte
aviação | tr: aviation; aviación | near: aeronáutica
pecuária | tr: livestock farming; ganadería | near: agropecuária, criação
agronegócio | tr: agribusiness | near: agricultura, agropecuária, pecuária
mineração | tr: mining; minería | near: garimpo
# Politics and society
ideologia | tr: ideology; ideología | near: doutrina, crença
doutrina | tr: doctrine | near: ideologia, dogma, ensinamento
capitalismo | tr: capitalism | near: liberalismo
socialismo | tr: socialism | near: comunismo, marxismo
comunismo | tr: communism | near: socialismo, marxismo
anarquia | tr: anarchy; anarquía | near: anarquismo, caos, bagunça
fascismo | tr: fascism | near: nazismo, ditadura
nazismo | tr: Nazism | near: fascismo
liberalismo | tr: liberalism | near: capitalismo, neoliberalismo
nacionalismo | tr: nationalism | near: patriotismo
patriotismo | tr: patriotism | near: nacionalismo, civismo
feminismo | tr: feminism | near: empoderamento
empoderamento | tr: empowerment | near: feminismo, autonomia
ativismo, militância | tr: activism
consumismo | tr: consumerism | near: consumo
veganismo | tr: veganism | near: vegetarianismo
vegetarianismo | tr: vegetarianism | near: veganismo
globalização | tr: globalization; globalización
burocracia | tr: bureaucracy | near: papelada
diplomacia | tr: diplomacy | near: negociação, tato
soberania | tr: sovereignty; soberanía | near: independência, poder
tirania | tr: tyranny; tiranía | near: ditadura, opressão
opressão | tr: oppression; opresión | near: repressão, tirania
censura | tr: censorship | near: proibição, repressão
oposição | tr: opposition; oposición | near: resistência, contraste
resistência | tr: resistance; resistencia | near: força, oposição, fôlego
mandato | tr: term of office | near: governo, gestão
presidência | tr: presidency; presidencia | near: governo
reinado | tr: reign | near: reino, monarquia
nobreza, aristocracia | tr: nobility; nobleza | near: realeza, elite
realeza | tr: royalty | near: monarquia, nobreza, família real
burguesia | tr: bourgeoisie | near: elite
elite | tr: elite | near: nata, burguesia, alta sociedade
classe média | tr: middle class
desigualdade | tr: inequality; desigualdad | near: injustiça, diferença
injustiça | tr: injustice; injusticia | near: desigualdade
inclusão | tr: inclusion; inclusión | near: integração, acessibilidade
exclusão | tr: exclusion; exclusión | near: eliminação, discriminação
acessibilidade | tr: accessibility; accesibilidad | near: inclusão
discriminação | tr: discrimination; discriminación | near: preconceito, racismo, segregação
homofobia | is: preconceito | tr: homophobia
xenofobia | is: preconceito | tr: xenophobia | near: racismo
analfabetismo | tr: illiteracy | near: ignorância
direitos humanos | tr: human rights; derechos humanos
liberdade de expressão | is: liberdade | tr: freedom of speech
saneamento, saneamento básico | tr: sanitation | near: esgoto
legislação | tr: legislation; legislación | near: lei
proibição | tr: prohibition; prohibición | near: veto, censura, interdição
impunidade | tr: impunity; impunidad
inocência | tr: innocence; inocencia | near: ingenuidade, pureza
álibi | tr: alibi; coartada | near: desculpa
fiança | tr: bail; fianza | near: caução
indenização | tr: compensation; indemnización | near: reembolso, compensação
pensão alimentícia | tr: alimony | near: pensão
máfia | tr: mafia | near: quadrilha, gangue, crime organizado, facção
milícia | tr: militia; milicia | near: facção, máfia
tropa | tr: troop | near: exército, batalhão, pelotão
batalhão | tr: battalion; batallón | near: tropa, pelotão, exército
cavalaria | tr: cavalry; caballería | near: tropa
frota | tr: fleet; flota | near: esquadra
tripulação | tr: crew; tripulación | near: equipe
comissão, comitê | tr: committee; comisión | near: conselho, grupo
associação | tr: association; asociación | near: sociedade, clube, organização, união
cooperação, colaboração | tr: cooperation; cooperación | near: ajuda, parceria, trabalho em equipe
trabalho em equipe | tr: teamwork | near: cooperação, união
rivalidade | tr: rivalry; rivalidad | near: competição, concorrência, rixa, inimizade
concorrência | tr: competition; competencia | near: competição, rivalidade, disputa
inimizade | tr: enmity; enemistad | near: rivalidade, ódio, rixa
irmandade, fraternidade | tr: brotherhood; hermandad | near: união, amizade
clã | tr: clan | near: família, tribo
trio | tr: trio; trío
quarteto | tr: quartet; cuarteto
elenco | tr: cast; reparto | near: equipe, atores
plateia | tr: audience | near: público, audiência, auditório
audiência | tr: audience; audiencia | near: público, ibope, plateia
# Money and work
capital (dinheiro) | near: dinheiro, patrimônio, investimento
patrimônio | tr: assets; patrimonio | near: bens, riqueza, herança, fortuna
renda (ganho) | tr: income; renta | near: rendimento, salário, lucro, ganho, receita
juro, juros | tr: interest; interés | near: taxa
inflação | tr: inflation; inflación | near: carestia
recessão | tr: recession; recesión | near: crise
câmbio (de moeda) | tr: exchange | near: cotação, troca
saldo | tr: balance | near: extrato
débito | tr: debit | near: dívida
esmola | tr: alms; limosna | near: doação, caridade, trocado
dízimo | tr: tithe; diezmo | near: oferta, doação
cachê | tr: fee | near: pagamento, salário
bônus, bonificação, gratificação | tr: bonus | near: prêmio, extra, recompensa
décimo terceiro, décimo terceiro salário | near: salário, bônus
mensalidade | tr: monthly fee | near: parcela, taxa, anuidade
frete | tr: freight; flete | near: entrega, transporte, carreto
financiamento | tr: financing | near: empréstimo, crédito
hipoteca | tr: mortgage | near: financiamento, penhor
consórcio | tr: consortium | near: financiamento
patrocínio | tr: sponsorship; patrocinio | near: apoio, financiamento
bolsa de estudos, bolsa de estudo | tr: scholarship; beca | near: bolsa
imposto de renda | is: imposto | tr: income tax
oferta | tr: offer | near: promoção, proposta, desconto
demanda | tr: demand | near: procura
pechincha | tr: bargain; ganga | near: barganha, promoção, oferta
consumo | tr: consumption | near: gasto, compra, consumismo
desperdício | tr: waste; desperdicio | near: gasto, perda, esbanjamento
abundância, fartura | tr: abundance; abundancia | near: riqueza, excesso
prosperidade | tr: prosperity; prosperidad | near: riqueza, sucesso, fartura
varejo | tr: retail | near: comércio
cargo | tr: post | near: função, emprego, posto
expediente | tr: working hours | near: jornada, horário, turno
plantão | tr: ; guardia | near: turno, vigília
hora extra | tr: overtime | near: serão
home office, teletrabalho, trabalho remoto | is: trabalho
empreendedorismo | tr: entrepreneurship | near: negócio
produtividade | tr: productivity; productividad | near: eficiência, rendimento
voluntariado, trabalho voluntário | tr: volunteering | near: caridade
# Faith and the uncanny
superstição, crendice | tr: superstition; superstición | near: crença, simpatia
mau-olhado, olho gordo | tr: evil eye; mal de ojo | near: inveja, quebranto, olho grande
carma, karma | near: destino
reencarnação | tr: reincarnation; reencarnación | near: ressurreição, renascimento
ressurreição | tr: resurrection; resurrección | near: renascimento, reencarnação
salvação | tr: salvation; salvación | near: redenção, resgate
tentação | tr: temptation; tentación | near: desejo, sedução, pecado
penitência | tr: penance; penitencia | near: castigo, sacrifício
sacrifício | tr: sacrifice; sacrificio | near: esforço, oferenda, renúncia
devoção | tr: devotion; devoción | near: fé, adoração, dedicação
adoração, veneração | tr: worship; adoración | near: devoção, louvor, idolatria, culto
louvor | tr: praise; alabanza | near: adoração, elogio
espiritualidade | tr: spirituality; espiritualidad | near: fé, religião
mandamento | tr: commandment; mandamiento | near: regra, lei
heresia | tr: heresy; herejía | near: blasfêmia, sacrilégio
seita | tr: sect; secta | near: culto, religião
mitologia | tr: mythology; mitología | near: mito, lenda, folclore
apocalipse, fim do mundo | tr: apocalypse; apocalipsis | near: juízo final, armagedom
aura | tr: aura | near: energia, auréola
alquimia | tr: alchemy | near: magia, química
numerologia | tr: numerology | near: astrologia
mapa astral | tr: birth chart | near: horóscopo, astrologia
hipnose, hipnotismo | tr: hypnosis; hipnosis | near: transe
levitação | tr: levitation; levitación | near: flutuação
teoria da conspiração | tr: conspiracy theory | near: conspiração
amor à primeira vista | is: amor | tr: love at first sight | near: paixão
amor platônico | is: amor | tr: platonic love | near: crush, paixonite
# Arts and shows
trilha sonora | tr: soundtrack; banda sonora | near: música
efeito especial, efeitos especiais | tr: special effects
câmera lenta | tr: slow motion; cámara lenta
coreografia | tr: choreography; coreografía | near: dança, passo
cenário | tr: scenery; escenario | near: paisagem, palco, ambiente
dublagem | tr: dubbing; doblaje | near: tradução
atuação | tr: acting; actuación | near: interpretação, desempenho, encenação
repertório | tr: repertoire; repertorio
acorde | tr: chord | near: nota
nota musical | tr: musical note | near: nota
clave de sol | tr: treble clef
dueto | tr: duet | near: dupla
jingle | near: vinheta, slogan
canção de ninar, cantiga de ninar | is: canção | tr: lullaby; nana | near: acalanto
batucada, batuque | near: percussão, samba
grafite (arte) | tr: graffiti | near: pichação, mural
pichação, picho | near: grafite, vandalismo
silhueta | tr: silhouette; silueta | near: contorno, sombra, vulto, perfil
vulto | near: sombra, silhueta, fantasma
barroco | tr: baroque
romantismo | tr: romanticism; romanticismo | near: romance
modernismo | tr: modernism
surrealismo | tr: surrealism
cubismo | tr: cubism
impressionismo | tr: impressionism
final feliz | is: fim | tr: happy ending
clímax | tr: climax | near: auge, ápice
# History
pré-história | tr: prehistory; prehistoria | near: idade da pedra
era do gelo, era glacial | tr: ice age | near: glaciação
Idade Média | tr: Middle Ages; Edad Media | near: era medieval, idade das trevas
renascimento | tr: Renaissance, rebirth; renacimiento | near: renascença, ressurreição
iluminismo | tr: Enlightenment; Ilustración
feudalismo | tr: feudalism
inquisição | tr: inquisition; inquisición
cangaço | near: banditismo
período | tr: period | near: época, fase, tempo, era
# Living things and the sky
narina | tr: nostril | near: nariz, venta
céu da boca, palato | tr: palate; paladar
amígdala, amídala | tr: tonsil
cordas vocais, pregas vocais | tr: vocal cords | near: garganta
retina | tr: retina
antebraço | tr: forearm; antebrazo | near: braço
sola do pé, planta do pé | tr: sole | near: sola
dedo do pé | is: dedo | tr: toe | near: dedão
virilha | tr: groin; ingle
mamilo | tr: nipple; pezón | near: bico do peito
colo | tr: lap; regazo | near: peito
papada | tr: double chin | near: papo, queixo
tendão | tr: tendon; tendón | near: ligamento, nervo
articulação | tr: joint; articulación | near: junta
cartilagem | tr: cartilage; cartílago
medula | tr: marrow; médula | near: tutano
apêndice | tr: appendix | near: anexo
baço | is: órgão | tr: spleen; bazo
vesícula, vesícula biliar | is: órgão | tr: gallbladder
esôfago | is: órgão | tr: esophagus
tireoide | tr: thyroid; tiroides | near: glândula
feto | tr: fetus | near: embrião, bebê
embrião | tr: embryo; embrión | near: feto
óvulo | is: célula | tr: ovum | near: ovo
espermatozoide | is: célula | tr: sperm | near: esperma
placenta | tr: placenta
cordão umbilical | tr: umbilical cord | near: umbigo
pinta | tr: mole; lunar | near: sinal, mancha, verruga, sarda
remela, ramela | tr: ; legaña
meleca | tr: booger; moco | near: catota, catarro, ranho, gosma
catarro | tr: phlegm; flema | near: muco, meleca, ranho, escarro
cera de ouvido, cerume | tr: earwax | near: cera
corcova | tr: hump; joroba | near: corcunda
carapaça | tr: carapace; caparazón | near: casco, concha
ninhada | tr: litter | near: filhotes, cria
caule | tr: stem; tallo | near: tronco, talo, haste
pétala | tr: petal; pétalo
pólen | tr: pollen
seiva | tr: sap; savia | near: resina
fungo | tr: fungus; hongo | near: mofo, cogumelo, bolor
maresia | near: brisa
maré alta, maré cheia, preamar | is: maré | tr: high tide
maré baixa | is: maré | tr: low tide
lua nova | is: lua | tr: new moon
lua crescente, quarto crescente | is: lua | tr: crescent moon | near: meia-lua
lua minguante, quarto minguante | is: lua | tr: waning moon | near: meia-lua
chuva de meteoros | tr: meteor shower | near: estrela cadente
floco de neve | tr: snowflake; copo de nieve | near: neve
fuligem | tr: soot; hollín | near: cinza, fumaça
ar livre | tr: outdoors; aire libre
# Shapes and measures
traço | tr: stroke; trazo | near: linha, risco, hífen, característica
dobra | tr: fold; pliegue | near: vinco, prega
lasca | tr: chip; astilla | near: farpa, pedaço, caco
fiapo | tr: lint | near: fio
fileira | tr: row; hilera | near: fila, linha
aresta | tr: edge; arista | near: quina, borda
vértice | tr: vertex | near: ponta, canto
circunferência | tr: circumference | near: círculo
semicírculo | tr: semicircle | near: meia-lua
elipse | tr: ellipse | near: oval
palmo | tr: span
légua | tr: league; legua
quilate | tr: carat
watt
volt | tr: ; voltio | near: voltagem
decibel | tr: decibel
# Figures of speech
ponto fraco | tr: weak spot | near: fraqueza, calcanhar de Aquiles, defeito
calcanhar de Aquiles | tr: Achilles heel | near: ponto fraco
ponto cego | tr: blind spot
efeito dominó | tr: domino effect | near: reação em cadeia
efeito borboleta | tr: butterfly effect
círculo vicioso | tr: vicious circle | near: ciclo vicioso
zona de conforto | tr: comfort zone | near: comodismo
lei de Murphy | tr: Murphy's law | near: azar
presente de grego | near: cavalo de Troia
lágrimas de crocodilo | tr: crocodile tears | near: fingimento
tempestade em copo d'água | near: exagero, drama
bicho de sete cabeças | near: complicação
pulga atrás da orelha | near: desconfiança, suspeita
nó na garganta | near: angústia
água na boca | near: vontade, apetite
gota d'água | tr: last straw | near: gota, estopim
fundo do poço | tr: rock bottom
golpe baixo | tr: low blow | near: trapaça
carta branca | tr: carte blanche | near: permissão
cara de pau | near: descarado, descaramento, sem-vergonha, cinismo
mão de obra | tr: labor; mano de obra | near: trabalho
