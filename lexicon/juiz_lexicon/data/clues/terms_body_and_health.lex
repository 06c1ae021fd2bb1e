format: 1
# Fixed terms of the body, illness and care.
[terms]
# Anatomy
corpo humano, ser humano, pomo de adão, batata da perna, barriga da perna, sola do pé
dedo do pé, dedão do pé, palma da mão, dedo mindinho, dedo mínimo, dedo indicador, dedo médio, dedo anelar, fura-bolo
seu-vizinho, impressão digital, linha da vida, coluna vertebral
espinha dorsal, medula óssea, medula espinhal, nervo ciático, nervo óptico, tendão de aquiles, calcanhar de aquiles
dente de leite, dente do siso, arcada dentária, papila gustativa, fossas nasais, vias aéreas, vias respiratórias, intestino grosso, intestino delgado, flora intestinal
vesícula biliar, glândula mamária, glândula sudorípara, cordão umbilical, líquido amniótico, saco escrotal, partes íntimas, órgão genital, órgão vital
sistema nervoso, sistema digestivo, sistema digestório, sistema respiratório, sistema circulatório, sistema imunológico, sistema imune, aparelho digestivo, aparelho reprodutor, aparelho urinário
circulação sanguínea, tipo sanguíneo, grupo sanguíneo, fator Rh, glóbulo branco, glóbulo vermelho, batimento cardíaco, frequência cardíaca
tecido adiposo, gordura localizada, cinco sentidos, membro superior, membro inferior, pele e osso
barriga de chope, barriga tanquinho, cintura de pilão, cintura de vespa, pé de galinha, bigode chinês, marca de nascença, linha de expressão, pé chato, lábio leporino
# Ailments
dor de cabeça, dor de dente, dor de barriga, dor de garganta, dor de ouvido, dor de estômago, dor nas costas, dor muscular, dor crônica, mau hálito
mau cheiro, mau jeito, bafo de onça, febre amarela, febre aftosa, febre tifoide, febre maculosa, febre reumática, febre do feno, dengue hemorrágica
gripe suína, gripe aviária, gripe espanhola, peste negra, peste bubônica, doença de Chagas, mal de Parkinson, mal de Alzheimer, doença da vaca louca, vaca louca
paralisia infantil, paralisia cerebral, síndrome de Down, síndrome do pânico, síndrome de Estocolmo, esclerose múltipla, barriga-d'água, bicho-de-pé, bicho-geográfico, pé de atleta
olho de peixe, unha encravada, pelo encravado, olho roxo, bico de papagaio, hérnia de disco, pedra nos rins, pedra no rim, cálculo renal
intestino preso, má digestão, intoxicação alimentar, intolerância à lactose, doença celíaca, infecção urinária, infecção hospitalar, ânsia de vômito, falta de ar
pressão alta, pressão baixa, pressão arterial, ataque cardíaco, insuficiência cardíaca, insuficiência renal, acidente vascular cerebral, derrame cerebral, mal súbito
câncer de mama, câncer de pele, câncer de próstata, tumor maligno, tumor benigno, fratura exposta, traumatismo craniano, hemorragia interna, distensão muscular, choque anafilático
choque térmico, choque elétrico, reação alérgica, rinite alérgica, nariz entupido, tosse seca, tosse comprida, vista cansada, língua presa
queda de cabelo, queimadura solar, suor frio, corpo estranho, efeito colateral, efeito sanfona, efeito placebo, coma alcoólico
doença crônica, doença contagiosa, doença venérea, doença autoimune, doença mental, doença rara, doença terminal, doença sexualmente transmissível, disfunção erétil, apneia do sono
deficiência física, deficiência visual, deficiência auditiva, deficiente visual, pessoa com deficiência, surdo-mudo, língua de sinais, cão-guia, cadeira de rodas
# The mind
saúde mental, transtorno bipolar, transtorno alimentar, transtorno obsessivo-compulsivo, déficit de atenção, ataque de pânico, crise de ansiedade, estresse pós-traumático, depressão pós-parto
complexo de Édipo, ato falho, inconsciente coletivo, lavagem cerebral, perda de memória, memória fotográfica, terapia de casal, terapia de grupo, terapia ocupacional
dependência química, dependente químico, crise de abstinência, compulsão alimentar, camisa de força, mania de grandeza, mania de perseguição, sono profundo, sono leve, sono pesado
sono de beleza, paralisia do sono, noite em claro, coordenação motora, quociente de inteligência, colapso nervoso, crise existencial, medo de altura, terror noturno
# Care
primeiros socorros, pronto-socorro, pronto atendimento, posto de saúde, plano de saúde, saúde pública, vigilância sanitária, centro cirúrgico, sala de cirurgia, sala de espera
terapia intensiva, unidade de terapia intensiva, alta médica, alta hospitalar, atestado médico, receita médica, consulta médica, erro médico, junta médica, licença médica
exame de sangue, exame de urina, exame de fezes, exame de vista, exame de toque, raio X, raios X, ressonância magnética, tomografia computadorizada, teste ergométrico
teste do pezinho, teste de gravidez, doação de sangue, doação de órgãos, banco de sangue, banco de leite, transfusão de sangue, doador universal, célula-tronco, medicina legal
cirurgia plástica, cirurgia bariátrica, redução de estômago, marca-passo, anestesia geral, anestesia local, coma induzido, pós-operatório, cuidados paliativos
respiração boca a boca, respiração artificial, massagem cardíaca, lavagem estomacal, tratamento de canal, aparelho ortodôntico, aparelho auditivo, implante dentário, lente de contato
carteira de vacinação, campanha de vacinação, dose de reforço, imunidade de rebanho, grupo de risco, fator de risco, período de incubação, isolamento social, distanciamento social, álcool em gel
remédio caseiro, remédio genérico, medicamento genérico, tarja preta, anti-inflamatório, soro fisiológico, soro caseiro, soro antiofídico, água oxigenada, conta-gotas
planta medicinal, erva medicinal, medicina alternativa, medicina chinesa, óleo essencial, óleo de rícino, leite de magnésia, princípio ativo, amostra grátis, escalda-pés
sinais vitais, risco de vida, boletim médico, clínica geral, juramento de Hipócrates, protetor solar, filtro solar
# Birth and nutrition
pré-natal, parto normal, parto natural, parto humanizado, trabalho de parto, dar à luz, pós-parto, gravidez de risco, aborto espontâneo, bebê de proveta
inseminação artificial, fertilização in vitro, ciclo menstrual, período fértil, cólica menstrual, tensão pré-menstrual, pílula anticoncepcional, pílula do dia seguinte, método contraceptivo, educação sexual
vitamina A, vitamina B, vitamina C, vitamina D, vitamina E, vitamina K, vitamina B12, complexo B, ômega 3, ácido fólico
ácido úrico, sais minerais, fibra alimentar, gordura trans, gordura saturada, radicais livres, pirâmide alimentar, reeducação alimentar, suplemento alimentar
valor nutricional, tabela nutricional, jejum intermitente, greve de fome, índice de massa corporal, excesso de peso, peso ideal, atividade física, exercício físico
boa forma, preparo físico, condicionamento físico, vida sedentária, fumante passivo, bebida alcoólica, teor alcoólico, saúde de ferro, mortalidade infantil
# Further anatomy and medicine
plexo solar, sistema linfático, sistema endócrino, sistema muscular, sistema reprodutor, aparelho respiratório, tubo digestivo, trato urinário
colo do útero, assoalho pélvico, cavidade nasal, septo nasal, desvio de septo, seios da face, canal auditivo, ouvido interno, lóbulo da orelha, orelha de abano
córtex cerebral, hemisfério cerebral, impulso nervoso, terminação nervosa, ato reflexo, veia cava, artéria aorta, músculo cardíaco, ligamento cruzado
osso sacro, osso da sorte, dedo polegar, dedo anular, ponta do dedo, ponta da língua, ponta do pé, ponta do nariz, canto do olho, branco do olho
dente canino, dente molar, dente de ouro, dente postiço, esmalte dentário, clareamento dental, saúde bucal, enxaguante bucal, cera de ouvido, pelos pubianos
visão periférica, visão dupla, olhos puxados, nariz de batata, nariz aquilino, queixo duplo, duplo queixo
perna mecânica, sopro no coração, ataque epiléptico, choque séptico, falência múltipla, embolia pulmonar, edema pulmonar, enfisema pulmonar, bronquite asmática, úlcera gástrica
refluxo gástrico, gordura no fígado, cirrose hepática, hepatite A, hepatite B, hepatite C, anemia falciforme, diabetes gestacional, obesidade mórbida, colesterol alto
herpes labial, herpes-zóster, varíola dos macacos, mal de Hansen, doença do sono, doença do beijo, doença do carrapato, raiva humana, mosquito da dengue, zika vírus
artrite reumatoide, incontinência urinária, retenção de líquido, queda de pressão, enjoo matinal, mal de altitude, queimadura de terceiro grau, picada de cobra
soro da verdade, hospital de campanha, centro de saúde, casa de saúde, clínica de reabilitação, agente de saúde, médico de família, carteira de saúde, prontuário médico
exame de rotina, exame físico, exame médico, exame preventivo, teste rápido, falso positivo, ensaio clínico, segunda opinião, tratamento de choque, terapia hormonal
reposição hormonal, transplante de órgãos, doador de sangue, uso tópico, uso contínuo, farmácia de manipulação, indústria farmacêutica, bolsa de água quente, balão de oxigênio
# At the doctor's and the dentist's
higiene oral, dente cariado, dente permanente, dente incluso, extração de dente, raiz do dente, polpa dentária, aparelho móvel, mordida cruzada, mordida aberta
sorriso metálico, sorriso colgate, sorriso de orelha a orelha, lente de contato dental, faceta de porcelana, aplicação de flúor, limpeza dentária, placa de bruxismo
sensibilidade dentária, retração gengival, hálito fresco, anestesia peridural, anestesia raquidiana, bloco cirúrgico, mesa de operação, cirurgia estética
cirurgia robótica, cirurgia a laser, cirurgia eletiva, ponto cirúrgico, ponto falso, sala de recuperação, leito hospitalar, leito de UTI, horário de visita, visita médica
residência médica, corpo clínico, equipe médica, ética médica, sigilo médico, laudo médico, perícia médica, convênio médico, assistência médica, ficha médica
histórico médico, prescrição médica, ordem médica, caso clínico, diagnóstico precoce, medicina preventiva, medicina esportiva, medicina nuclear, medicina do trabalho
medicina natural, medicina popular, saúde da família, saúde coletiva, hemograma completo, coleta de sangue, análises clínicas, exame de imagem, exame de próstata
exame de toque retal, exame admissional, teste de esforço, teste de DNA, teste da orelhinha, curva glicêmica, índice glicêmico, taxa de açúcar, açúcar no sangue
medir a pressão, tirar sangue, tomar soro, tomar injeção, dar ponto, ventilação mecânica, reanimação cardiopulmonar, manobra de Heimlich, fase terminal, morte encefálica
morte assistida, transplante de coração, transplante de medula, fila de transplante, doador de órgãos, sangue arterial, sangue venoso, plasma sanguíneo, coágulo sanguíneo
pressão sanguínea, artéria coronária, válvula cardíaca, ritmo cardíaco, arritmia cardíaca, infarto do miocárdio, infarto fulminante, trombose venosa, má circulação
dor lombar, dor no peito, dor de coluna, dor fantasma, dor do parto, dor de crescimento, tosse de cachorro, garganta inflamada, crise de asma, crise renal, crise nervosa
crise de choro, crise de riso, surto psicótico, transtorno de ansiedade, transtorno de personalidade, síndrome de burnout, síndrome do impostor, síndrome de abstinência
ansiedade social, fobia social, anorexia nervosa, bulimia nervosa, saúde emocional, apoio psicológico, teste psicotécnico, teste de QI, teste de Rorschach
livre associação, mecanismo de defesa, trauma de infância, criança interior, doença cardíaca, doença hereditária, doença genética, doença infecciosa, doença degenerativa
doença tropical, doença respiratória, doença de pele, doença ocupacional, doença do rato, gripe asiática, infecção generalizada, infecção intestinal, alergia alimentar
dermatite atópica, mancha de pele, pele oleosa, pele seca, cravos e espinhas, fogo selvagem, mão-pé-boca, nó nas tripas, espinhela caída, vento virado, bucho virado
olho seco, olho preguiçoso, fundo de olho, pressão ocular, descolamento de retina, acuidade visual, cegueira noturna, perda auditiva, zumbido no ouvido, implante coclear
leitura em braile, piso tátil, vaga de deficiente, necessidades especiais, mobilidade reduzida, altas habilidades, lesão muscular, lesão por esforço repetitivo
estiramento muscular, entorse de tornozelo, esporão de calcâneo, má postura, desvio de coluna, tônus muscular, fibra muscular, densidade óssea, cintura escapular
cintura pélvica, bulbo capilar, folículo piloso, glândula sebácea, glândula salivar, glândula tireoide, glândula pineal, movimento peristáltico, trânsito intestinal
necessidades fisiológicas, número dois, sistema nervoso central, sistema cardiovascular, sistema urinário, sistema esquelético, sistema límbico, onda cerebral
memória de curto prazo, memória muscular, memória afetiva, sono REM, ritmo circadiano, higiene do sono, distúrbio do sono, hormônio do crescimento, hormônio do amor
hormônio da felicidade, vacina tríplice, vacina antitetânica, calendário de vacinação, dose única, dose cavalar, efeito rebote, interação medicamentosa
resistência bacteriana, carga viral, barreira sanitária, crise sanitária, segunda onda, novo normal, remédio controlado, tarja vermelha, descongestionante nasal
lavagem nasal, carvão ativado, violeta genciana, floral de Bach, via intravenosa, via venosa, uso externo, droga ilícita, droga sintética, redução de danos
adesivo de nicotina, parto cesáreo, parto prematuro, parto cesariano, data provável do parto, idade gestacional, gravidez psicológica, gravidez ectópica
desejo de grávida, reprodução assistida, congelamento de óvulos, ligadura de trompas, atraso menstrual, fluxo menstrual, introdução alimentar, livre demanda
curva de crescimento, dieta balanceada, dieta da lua, alimentação saudável, vida saudável, valor calórico, gasto calórico, déficit calórico, caloria vazia, bom colesterol
mau colesterol, gordura abdominal, gordura corporal, perda de peso, dia do lixo
