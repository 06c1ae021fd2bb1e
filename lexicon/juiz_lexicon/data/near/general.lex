format: 2
# Words that many use for these things, qualities and actions outside the six categories, though they are not strictly the same; and some further names.

[geral]
+filme | near: desenho animado, anime
# Abstractions
+micróbio | near: bactéria
+bacilo | near: bactéria
+HIV | near: aids
+influenza | near: gripe
+vírus | near: bactéria, virose, micróbio
+vida | near: existência
+nascimento | near: parto, origem
+destino | near: fado, sorte, acaso, fortuna, rumo
+sorte | near: fortuna, acaso
+azar | near: infortúnio, zica, desgraça
+sonho | near: desejo, devaneio, fantasia, utopia, ambição, ilusão
+pesadelo | near: sonho ruim
+mente | near: cérebro, cabeça, consciência, intelecto
+ideia | near: pensamento, noção, opinião, conceito, plano
+pensamento | near: raciocínio, reflexão
+memória | near: lembrança
+imaginação | near: criatividade, fantasia
+opinião | near: ponto de vista, parecer, palpite, conceito, juízo
+dúvida | near: pergunta, indecisão
+certeza | near: convicção
+verdade | near: realidade, fato, veracidade
+mentira | near: falsidade, farsa, invenção
+segredo | near: sigilo, mistério
+mistério | near: enigma
+ilusão | near: fantasia, miragem, engano, delírio
+atenção | near: concentração, foco, cuidado
+cuidado | near: zelo, precaução, prudência
+talento | near: habilidade, vocação, aptidão, capacidade
+habilidade | near: capacidade, aptidão, competência, perícia
+experiência | near: vivência, prática, experimento, teste
+hábito | near: rotina, mania
+rotina | near: cotidiano
+tradição | near: costume
+personalidade | near: caráter, temperamento, identidade
+aparência | near: visual, aspecto
+estilo | near: moda, gênero, maneira
+apelido | near: sobrenome, codinome, vulgo, pseudônimo
+família | near: parente, linhagem
+namoro | near: relacionamento, romance
+encontro | near: reunião
+selinho | near: beijo
+divórcio | near: separação
+adultério | near: traição
+vingança | near: revanche, retaliação
+perdão | near: desculpa, absolvição, misericórdia
+desculpa | near: pretexto, justificativa
+briga | near: discussão, luta, conflito, confusão, disputa
+discussão | near: debate, polêmica
+conversa, conversação
+fofoca | near: boato, intriga
+mensagem | near: aviso, bilhete, comunicado
+notícia | near: reportagem, novidade, informação
+informação | near: dado, informe
+aviso | near: comunicado, anúncio
+conselho | near: dica, sugestão, recomendação
+dica | near: pista, sugestão
+promessa | near: juramento, compromisso, jura, voto
+ajuda | near: apoio, assistência, cooperação, favor
+socorro | near: resgate
+presente | near: lembrança, dádiva
+despedida | near: adeus
+reunião | near: assembleia
+grupo | near: turma, equipe, conjunto, bando, agrupamento
+multidão | near: aglomeração, massa, povo
+fila | near: fileira
+união | near: junção, aliança, associação, unificação
+povo | near: população, nação, gente
+sociedade | near: comunidade, associação
+trabalho | near: profissão, tarefa
+profissão | near: carreira
+tarefa | near: dever, atividade, obrigação
+aposentadoria | near: pensão
+greve | near: paralisação
+negócio | near: empresa, comércio, transação
+agricultura | near: plantação, cultivo
+dinheiro | near: capital
+salário | near: pagamento, renda, honorários
+gorjeta | near: caixinha
+preço | near: valor
+Pix | near: transferência
+conta | near: fatura, boleto, cálculo
+dívida | near: débito
+crédito | near: empréstimo
+empréstimo | near: financiamento
+imposto | near: taxa, contribuição
+multa | near: penalidade, punição
+aluguel | near: locação, arrendamento
+desconto | near: promoção, dedução
+promoção | near: oferta
+lucro | near: ganho, rendimento, proveito
+prejuízo | near: perda, dano
+despesa | near: custo
+investimento | near: aplicação
+poupança | near: economia
+herança | near: legado
+riqueza | near: patrimônio, fartura
+pobreza | near: carência
+miséria | near: pobreza
+luxo | near: ostentação, requinte
+conforto | near: aconchego
+prêmio | near: recompensa
+sucesso | near: fama
+fracasso | near: derrota, falha
+fama | near: popularidade, reputação, renome, notoriedade, celebridade
+poder | near: autoridade, força, domínio
+eleição | near: votação
+voto | near: votação, sufrágio
+ditadura | near: tirania, autoritarismo
+monarquia | near: realeza, reinado, reino, império
+revolução | near: revolta
+independência | near: liberdade, autonomia, emancipação
+igualdade | near: equidade
+escravidão | near: servidão, cativeiro
+lei | near: regra, legislação
+regra | near: regulamento
+ordem | near: comando, organização
+castigo | near: pena, penitência, penalidade, sanção
+crime | near: infração
+roubo | near: saque
+assalto | near: roubo
+violência | near: agressão, brutalidade
+guerra | near: batalha, conflito
+batalha | near: luta
+paz | near: tranquilidade, harmonia
+exército | near: tropa, forças armadas, milícia
+ataque | near: agressão, atentado, investida, ofensiva
+defesa | near: proteção
+tapa | near: palmada
+explosão | near: detonação
+segurança | near: proteção
+perigo | near: ameaça
+acidente | near: desastre, incidente
+fuga | near: escapada, escape, evasão
+controle | near: domínio, fiscalização
+início | near: origem, abertura
+fim | near: conclusão, encerramento, desfecho
+pausa | near: parada, descanso, interrupção
+mudança | near: transformação, troca, modificação, variação
+escolha | near: decisão, alternativa, seleção
+plano | near: projeto, planejamento, estratégia
+objetivo | near: propósito, finalidade, alvo
+missão | near: tarefa, objetivo
+problema | near: dificuldade, questão, obstáculo
+solução | near: resposta, resolução
+erro | near: falha, deslize
+resultado | near: consequência, conclusão, desfecho
+exemplo | near: modelo
+diferença | near: distinção, desigualdade
+invenção | near: criação, descoberta, inovação
+bagunça | near: confusão, caos
+pressa | near: urgência, rapidez
+equilíbrio | near: estabilidade
+trânsito | near: circulação
+entrega | near: delivery
+imagem | near: foto, ilustração, retrato, desenho
+símbolo | near: sinal, ícone, emblema, insígnia
+marca | near: logotipo, grife
+código | near: senha
+coisa | near: objeto, negócio
+jeito | near: forma, método
+fase | near: estágio, período, época
+acordo | near: contrato, combinado, consenso
+compromisso | near: obrigação
+discurso | near: palestra, pronunciamento
+imprensa | near: mídia, jornalismo
+protesto | near: passeata, reclamação
+revolta | near: motim, indignação, levante
+fraude | near: golpe, trapaça
+trapaça | near: golpe
+caos | near: confusão
+tragédia | near: desastre, desgraça, drama
+esforço | near: dedicação
+progresso | near: evolução, desenvolvimento
+sorteio | near: rifa
+truque | near: macete, mágica, artifício
+mania | near: vício, obsessão
+gesto | near: sinal, aceno
+choque | near: impacto, colisão
+cópia | near: imitação, xerox, reprodução, duplicata
+assinatura | near: autógrafo, rubrica, firma
+horário | near: hora, cronograma, agenda
+conexão | near: vínculo
+vínculo | near: laço
+incentivo | near: motivação
+permissão | near: licença
+bronca | near: sermão
+surra | near: espancamento
+conflito | near: disputa
+massacre | near: genocídio, carnificina
+significado | near: definição
+resumo | near: sinopse, sumário
+enredo | near: história, roteiro
+estória | near: conto, narrativa
+lema | near: bordão, mote, divisa
+hipótese | near: teoria, possibilidade
+comportamento | near: atitude
+melhora | near: progresso
+conquista | near: vitória
+auge | near: pico, clímax
+troca | near: substituição
+trajeto | near: caminho
+quantia | near: valor, quantidade, soma
+cadastro | near: inscrição
+conserto | near: manutenção, restauração, remendo
+falta | near: ausência
+vestígio | near: pista, indício, pegada
+turma | near: classe
+paquera | near: cantada
+pegadinha | near: brincadeira
+gafe | near: vexame, fiasco
+SARS-CoV-2 | near: coronavírus
+suborno | near: corrupção
+engarrafamento | near: trânsito
+morte | near: fim
+lembrança | near: lembrete
+loucura | near: delírio, demência
+beleza | near: encanto
+maravilha | near: prodígio
+nome | near: denominação
+relacionamento | near: ligação
+sexo | near: gênero
+pergunta | near: interrogação
+resposta | near: réplica
+elogio | near: louvor
+mesada | near: pensão
+perda | near: dano
+governo | near: administração
+liberdade | near: autonomia
+proteção | near: amparo
+decisão | near: resolução
+oportunidade | near: ocasião
+motivo | near: pretexto
+descoberta | near: achado
+movimento | near: agitação
+sinal | near: indício, marca
+lista | near: relação, rol
+receita | near: fórmula
+assunto | near: matéria
+origem | near: fonte, raiz
+ameaça | near: intimidação
+recompensa | near: gratificação
+besteira | near: burrice
+luto | near: pesar
+fato | near: acontecimento
+ofensa | near: afronta
+polêmica | near: debate
+dano | near: avaria
+vantagem | near: proveito
+tipo | near: classe, categoria, modelo
+demissão | near: exoneração, dispensa
+parcela | near: parte
+excesso | near: sobra
+separação | near: afastamento

# Adjectives of people
+bonito | near: atraente, gato
+feio | near: horroroso
+fofo | near: meigo, gracioso
+atraente | near: charmoso, sensual, sedutor
+charmoso | near: encantador, elegante
+sensual | near: sedutor, provocante
+elegante | near: estiloso, sofisticado, refinado, fino
+cafona | near: antiquado
+alto | near: grande, comprido
+baixo | near: pequeno, nanico
+magro | near: esbelto, esguio, delgado
+forte | near: musculoso, robusto, resistente
+fraco | near: frágil, débil
+moreno | near: bronzeado, pardo
+cabeludo | near: peludo
+cacheado | near: crespo, ondulado, enrolado
+jovem | near: novo, juvenil
+velho | near: antigo
+bom | near: bondoso, legal, ótimo
+mau | near: ruim, cruel
+perverso | near: cruel, mau
+bondoso | near: generoso, gentil, caridoso
+gentil | near: educado, simpático, atencioso, cavalheiro
+simpático | near: amigável, agradável, carismático
+antipático | near: desagradável
+grosseiro | near: bruto, ignorante
+carinhoso | near: meigo, terno
+meigo | near: doce, delicado, terno
+atencioso | near: prestativo
+generoso | near: caridoso, solidário
+pão-duro | near: econômico
+gastador | near: consumista
+ganancioso | near: ambicioso
+egoísta | near: egocêntrico, individualista
+honesto | near: sincero, correto, honrado, decente
+desonesto | near: corrupto, trapaceiro
+sincero | near: verdadeiro
+mentiroso | near: falso, fingido
+fingido | near: hipócrita
+fiel | near: confiável
+infiel | near: traidor
+justo | near: imparcial
+cruel | near: desumano, bárbaro
+agressivo | near: violento, hostil
+violento | near: bruto
+corajoso | near: ousado, bravo
+tímido | near: introvertido, retraído, reservado, inseguro
+extrovertido | near: sociável, comunicativo, desinibido
+introvertido | near: reservado, quieto
+tagarela | near: comunicativo
+quieto | near: silencioso, calmo, parado
+curioso | near: intrometido
+engraçado | near: divertido, brincalhão
+hilário | near: engraçado
+divertido | near: legal, animado, alegre
+brincalhão | near: divertido
+bem-humorado | near: alegre
+mal-humorado | near: emburrado
+chato | near: irritante, monótono
+inteligente | near: esperto, sábio, genial
+esperto | near: malandro
+sábio | near: culto, sensato
+burro | near: ignorante, idiota
+bobo | near: idiota, ingênuo, tonto, palhaço
+ingênuo | near: inocente
+criativo | near: inventivo, imaginativo
+talentoso | near: habilidoso
+distraído | near: esquecido
+atento | near: focado, alerta
+cuidadoso | near: cauteloso, zeloso, meticuloso, atento
+descuidado | near: relaxado, irresponsável
+irresponsável | near: inconsequente, imprudente
+esforçado | near: trabalhador, estudioso
+preguiçoso | near: folgado
+teimoso | near: insistente, persistente
+determinado | near: persistente
+persistente | near: insistente
+paciente | near: calmo, tolerante
+impaciente | near: ansioso, apressado, inquieto
+impulsivo | near: precipitado
+humilde | near: simples
+arrogante | near: orgulhoso, esnobe
+vaidoso | near: narcisista, convencido
+ciumento | near: possessivo, invejoso
+mandão | near: controlador
+exigente | near: rigoroso
+perfeccionista | near: detalhista
+mimado | near: manhoso
+travesso | near: bagunceiro, danado
+obediente | near: comportado, dócil
+rebelde | near: desobediente, revoltado, revolucionário
+sensível | near: emotivo
+dramático | near: exagerado
+otimista | near: positivo, esperançoso
+pessimista | near: negativo
+sonhador | near: idealista, visionário
+confiante | near: seguro
+desconfiado | near: cismado
+compreensivo | near: tolerante
+irônico | near: debochado
+independente | near: autônomo, livre
+imaturo | near: infantil
+feliz | near: animado, satisfeito, radiante
+triste | near: chateado, deprimido, melancólico
+desanimado | near: abatido, deprimido
+calmo | near: relaxado
+nervoso | near: ansioso, irritado, estressado, tenso, agitado
+bravo | near: furioso
+furioso | near: indignado
+chateado | near: magoado, irritado
+ansioso | near: preocupado, aflito
+estressado | near: tenso, irritado
+agitado | near: hiperativo
+assustado | near: espantado
+surpreso | near: chocado, admirado
+confuso | near: perdido, atrapalhado, desorientado
+decepcionado | near: frustrado
+carente | near: necessitado
+sozinho | near: solitário, isolado
+exausto | near: cansado
+sonolento | near: dorminhoco
+bêbado | near: alcoólatra
+ferido | near: lesionado, magoado
+pobre | near: miserável, humilde
+famoso | near: conhecido, popular, renomado, ilustre
+poderoso | near: forte, influente
+livre | near: liberto, solto
+querido | near: estimado
+sorridente | near: alegre
+sensato | near: prudente
+competente | near: eficiente
+prático | near: funcional
+culto | near: erudito, intelectual
+exibido | near: metido
+desesperado | near: aflito
+folgado | near: atrevido
+religioso | near: crente
+realista | near: pragmático
+experiente | near: veterano
+indiferente | near: apático
+gripado | near: resfriado
+divorciado | near: separado
+falido | near: quebrado
+desempregado | near: desocupado
+bombado | near: musculoso
+apavorado | near: assustado
+barrigudo | near: gordo
+pálido | near: branco
+bronzeado | near: queimado
+romântico | near: sentimental
+habilidoso | near: ágil
+orgulhoso | near: vaidoso
+emotivo | near: emocional
+inseguro | near: hesitante
+deprimido | near: abatido, depressivo
+satisfeito | near: realizado
+solitário | near: isolado
+mudo | near: calado
+inocente | near: puro
+perdido | near: desaparecido, desorientado
+indeciso | near: incerto
+magoado | near: ofendido, ressentido

# Adjectives of things
+grande | near: enorme, amplo, vasto
+enorme | near: vasto
+pequeno | near: minúsculo, miúdo
+minúsculo | near: mínimo, pequenino
+largo | near: espaçoso, folgado
+estreito | near: apertado, fino
+apertado | near: justo
+frouxo | near: folgado, solto
+raso | near: superficial
+redondo | near: esférico, arredondado
+reto | near: direito
+torto | near: curvo, inclinado
+achatado | near: chato, plano
+pontudo | near: afiado, agudo
+afiado | near: cortante
+oco | near: vazio
+doce | near: adocicado, açucarado
+azedo | near: amargo, acre
+gostoso | near: apetitoso
+insosso | near: sem graça
+assado | near: grelhado
+queimado | near: torrado
+moído | near: triturado
+podre | near: estragado
+cremoso | near: pastoso
+gorduroso | near: gordurento, engordurado
+duro | near: firme, sólido
+mole | near: macio, flexível
+macio | near: suave, fofo, liso
+suave | near: leve, delicado
+áspero | near: rugoso
+grudento | near: melado
+escorregadio | near: liso
+flexível | near: elástico
+frágil | near: delicado, vulnerável
+resistente | near: durável, sólido, duro
+quente | near: fervente
+frio | near: gelado, fresco
+gelado | near: congelado
+seco | near: árido
+molhado | near: úmido, encharcado, ensopado
+claro | near: iluminado, luminoso
+escuro | near: sombrio, obscuro
+brilhante | near: luminoso, radiante
+transparente | near: translúcido, cristalino
+novo | near: recente, moderno
+moderno | near: atual, inovador
+clássico | near: tradicional
+sujo | near: encardido
+imundo | near: sujo, nojento
+cheio | near: pleno
+lotado | near: cheio
+vazio | near: vago
+fechado | near: trancado
+quebrado | near: estragado
+pronto | near: preparado, acabado
+rápido | near: ágil, acelerado, apressado
+lento | near: demorado
+parado | near: estático, paralisado
+elétrico | near: eletrônico
+artificial | near: falso
+feroz | near: selvagem, bravo
+manso | near: domesticado, calmo
+venenoso | near: tóxico
+marinho | near: aquático
+rural | near: campestre, agrícola
+estrangeiro | near: internacional, importado
+secreto | near: escondido
+sagrado | near: santo, divino
+mágico | near: encantado
+eterno | near: infinito, imortal, permanente, interminável
+temporário | near: passageiro
+infinito | near: ilimitado, interminável
+último | near: final
+duplo | near: dobro
+único | near: exclusivo, singular, ímpar
+ótimo | near: maravilhoso, perfeito
+ruim | near: péssimo
+legal | near: agradável
+confortável | near: aconchegante
+assustador | near: aterrador, medonho, terrível
+interessante | near: curioso
+importante | near: essencial
+necessário | near: essencial, obrigatório, preciso
+fácil | near: simples
+difícil | near: complexo
+simples | near: básico
+impossível | near: inviável
+certo | near: exato, verdadeiro
+errado | near: falso
+verdadeiro | near: real, genuíno, legítimo
+falso | near: falsificado, fictício
+igual | near: parecido
+comum | near: habitual, frequente, banal, ordinário, trivial
+raro | near: escasso
+caro | near: valioso
+luxuoso | near: chique
+seguro | near: protegido
+proibido | near: ilegal, vetado
+original | near: autêntico
+digital | near: virtual
+emocionante | near: comovente, empolgante, impressionante
+óbvio | near: claro
+absurdo | near: ridículo
+permanente | near: constante
+breve | near: curto, rápido
+interno | near: interior
+externo | near: exterior
+mundial | near: internacional, universal
+repentino | near: inesperado
+impressionante | near: surpreendente, incrível
+surpreendente | near: inesperado
+extraordinário | near: incrível
+magnífico | near: maravilhoso
+cansativo | near: exaustivo
+desagradável | near: desconfortável
+desnecessário | near: inútil
+excessivo | near: exagerado
+vasto | near: amplo
+intenso | near: forte
+grave | near: sério
+lendário | near: mitológico
+anônimo | near: desconhecido
+imaginário | near: irreal
+artesanal | near: caseiro
+bizarro | near: estranho
+longo | near: extenso, prolongado, demorado
+leve | near: ligeiro
+picante | near: ardente
+colorido | near: pintado
+antigo | near: ancestral, obsoleto
+inteiro | near: total, integral, todo
+selvagem | near: bravo
+privado | near: pessoal
+maravilhoso | near: fabuloso, divino
+nojento | near: repulsivo
+essencial | near: vital, primordial
+útil | near: prático
+possível | near: viável, provável
+diferente | near: desigual
+misterioso | near: oculto, obscuro
+valioso | near: inestimável
+principal | near: primordial
+fedorento | near: fétido

# Arts
+teatro | near: peça
+cinema | near: filme
+magia | near: mágica
+bruxaria | near: feitiço, magia
+feitiço | near: encanto, maldição
+espetáculo | near: show, apresentação
+música | near: som, melodia
+ritmo | near: batida, compasso
+banda | near: conjunto, grupo
+orquestra | near: sinfônica, filarmônica
+gênero musical | near: ritmo
+pagode | near: samba
+sertanejo | near: música caipira, country
+baião | near: forró
+xote | near: forró
+rap | near: hip-hop, trap
+jazz | near: blues
+gospel | near: louvor
+techno | near: música eletrônica
+comédia | near: humor
+terror | near: suspense
+suspense | near: mistério
+ação | near: aventura
+desenho animado | near: desenho
+anime | near: desenho
+programa de TV | near: programa
+dorama | near: novela coreana
+telejornal | near: jornal
+episódio | near: capítulo
+vídeo | near: filmagem, gravação, clipe
+propaganda | near: marketing, divulgação
+poesia | near: verso
+conto | near: história, narrativa
+conto de fadas | near: fábula, história infantil
+fábula | near: conto, história
+lenda | near: mito, folclore, história
+provérbio | near: dito popular
+modão | near: sertanejo
+piseiro | near: forró
+minissérie | near: série
+canção | near: canto
+hino | near: canção
+melodia | near: harmonia
+coro | near: refrão
+romance | near: novela
+piada | near: brincadeira
+cena | near: tomada

# The body
+cabeça | near: crânio
+pupila | near: íris
+orelha | near: ouvido
+boca | near: lábio
+queixo | near: mandíbula
+garganta | near: faringe, laringe
+pescoço | near: nuca, garganta
+cabelo | near: pelo
+cavanhaque | near: barba, barbicha
+penteado | near: corte de cabelo
+braço | near: antebraço
+pulso | near: punho
+peito | near: busto
+barriga | near: estômago
+costas | near: coluna, lombar
+cintura | near: quadril
+quadril | near: bacia
+vagina | near: vulva
+canela | near: tíbia
+pele | near: epiderme, couro, derme
+veia | near: artéria, vaso sanguíneo
+nervo | near: tendão
+esqueleto | near: caveira
+coluna | near: espinha
+garra | near: unha
+focinho | near: nariz, fuça
+chifre | near: galhada, guampa
+pena | near: plumagem
+casco | near: carapaça
+ruga | near: linha de expressão, prega
+sarda | near: pinta
+pum | near: gases
+sorriso | near: riso
+gargalhada | near: risada
+choro | near: lágrima, lamento
+paladar | near: gosto
+tato | near: toque
+cheiro | near: perfume, fragrância
+fome | near: apetite
+sono | near: sonolência
+exaustão | near: cansaço
+baba | near: saliva
+olho | near: vista
+ouvido | near: audição
+rabo | near: traseiro
+cicatriz | near: marca
+grito | near: clamor
+cérebro | near: crânio
+útero | near: ventre
+pata | near: pé
+fêmur | near: osso da coxa

# Time
+época | near: era, período, tempo, temporada
+momento | near: hora, ocasião
+data | near: dia
+agora | near: já, atualmente, imediatamente
+antes | near: anteriormente, previamente
+sempre | near: eternamente, constantemente
+manhã | near: amanhecer
+madrugada | near: amanhecer
+pôr do sol | near: anoitecer
+anoitecer | near: noite
+adolescência | near: juventude, puberdade
+férias | near: folga, recesso
+folga | near: descanso
+feriado | near: data comemorativa
+Ano-Novo | near: virada
+Páscoa | near: Semana Santa
+Sexta-Feira Santa | near: Semana Santa
+festa | near: festividade
+festa junina | near: quermesse, festa julina
+formatura | near: graduação
+baile | near: festa, balada
+cerimônia | near: ritual
+funeral | near: velório
+desfile | near: parada
+frequentemente | near: geralmente
+geralmente | near: comumente
+feriadão | near: feriado
+balada | near: festa
+confraternização | near: festa
+tempo | near: período
+hoje | near: atualmente
+depois | near: em seguida
+futuro | near: amanhã
+evento | near: acontecimento
+juventude | near: puberdade

# Colours, shapes and measures
+cor | near: tom, tonalidade
+violeta (cor) | near: lilás, roxo
+lilás (cor) | near: roxo, lavanda
+dourado | near: ouro
+prateado | near: prata
+bege | near: creme, nude, cáqui
+bordô | near: marsala
+escarlate | near: carmim, vermelho
+carmim | near: vermelho
+azul-marinho | near: azul-escuro
+azul-claro | near: azul-celeste
+turquesa | near: ciano, verde-água
+magenta | near: rosa-choque
+verde-oliva | near: verde-musgo, verde-militar
+ocre | near: mostarda
+pardo | near: marrom
+círculo | near: circunferência, roda, bola, redondo, aro, anel
+esfera | near: globo
+oval | near: elipse
+espiral | near: caracol
+linha | near: reta, traço
+listra | near: faixa, linha
+ponta | near: bico
+buraco | near: cova, cavidade, abertura, fenda
+direção | near: sentido, orientação
+centro | near: núcleo
+lado | near: lateral
+topo | near: alto, cima
+tamanho | near: medida, volume, extensão
+altura | near: estatura, altitude
+comprimento | near: extensão
+peso | near: massa
+metade | near: meio
+pedaço | near: parte, fatia, porção, fragmento, lasca
+par | near: dupla, casal
+número | near: algarismo, numeral, dígito, quantidade
+talvez | near: possivelmente
+muito | near: demais
+suficiente | near: bastante
+nada | near: nenhum
+tchau | near: até logo
+azul-bebê | near: azul-claro
+curva | near: arco
+ângulo | near: quina, canto
+borda | near: orla, contorno
+frente | near: dianteira
+longe | near: afastado, remoto
+perto | near: junto
+parte | near: porção, fração
+zero | near: nada
+dez | near: dezena
+cem | near: centena
+porcentagem | near: por cento
+leste | near: nascente
+oeste | near: poente
+cilindro | near: tubo
+mil | near: milhar

# Feelings and traits
+sentimento | near: sensação
+amor | near: paixão, afeto
+carinho (gesto) | near: carícia, afago
+amizade | near: companheirismo
+felicidade | near: satisfação
+tristeza | near: depressão, mágoa, desgosto, pesar
+melancolia | near: tristeza, nostalgia
+saudade | near: nostalgia, falta
+solidão | near: isolamento
+raiva | near: ódio, irritação, rancor, indignação
+fúria | near: raiva
+ódio | near: rancor, aversão
+rancor | near: mágoa
+medo | near: susto, terror
+pânico | near: terror, desespero, medo
+fobia | near: medo, pavor, aversão
+susto | near: sobressalto, espanto, pânico
+nojo | near: aversão, enjoo
+vergonha | near: timidez, vexame
+culpa | near: remorso
+ciúme | near: inveja
+inveja | near: cobiça
+orgulho | near: soberba, vaidade, arrogância
+ansiedade | near: nervosismo, angústia, preocupação, impaciência, agonia
+angústia | near: agonia, desespero
+estresse | near: tensão, nervosismo
+decepção | near: frustração
+tédio | near: monotonia
+esperança | near: fé, expectativa
+gratidão | near: agradecimento, reconhecimento
+compaixão | near: pena, misericórdia, empatia
+desprezo | near: menosprezo, indiferença, descaso
+entusiasmo | near: animação, ânimo, euforia
+prazer | near: satisfação, gozo, deleite
+confiança | near: segurança, fé
+sofrimento | near: dor, aflição, agonia
+humor | near: bom humor
+bondade | near: generosidade, gentileza, caridade
+gentileza | near: educação, simpatia, delicadeza
+simpatia | near: carisma
+generosidade | near: caridade, altruísmo
+solidariedade | near: caridade
+honestidade | near: sinceridade
+companheirismo | near: cumplicidade, camaradagem
+respeito | near: consideração
+humildade | near: simplicidade
+paciência | near: calma, tolerância
+coragem | near: ousadia, heroísmo
+sabedoria | near: conhecimento, inteligência, saber
+inteligência | near: esperteza
+persistência | near: determinação, insistência, teimosia
+responsabilidade | near: dever, compromisso, obrigação
+otimismo | near: positividade
+honra | near: dignidade
+ambição | near: ganância
+defeito | near: falha, imperfeição
+preguiça | near: moleza
+avareza | near: ganância
+vaidade | near: narcisismo
+egoísmo | near: individualismo, egocentrismo
+teimosia | near: insistência
+falsidade | near: hipocrisia
+maldade | near: perversidade
+covardia | near: medo
+ignorância | near: burrice, desconhecimento
+preconceito | near: discriminação
+racismo | near: preconceito
+machismo | near: sexismo, misoginia
+carisma | near: charme
+autoestima | near: autoconfiança
+ânimo | near: energia, motivação
+desânimo | near: apatia, abatimento
+indiferença | near: apatia, frieza, descaso
+ironia | near: deboche, sátira
+birra | near: manha
+euforia | near: felicidade
+crueldade | near: maldade
+cafuné | near: carinho
+carinho | near: mimo
+surpresa | near: admiração
+preocupação | near: inquietação, apreensão
+admiração | near: fascínio, respeito
+desejo | near: anseio
+alívio | near: consolo
+arrogância | near: presunção
+grosseria | near: estupidez
+dedicação | near: devoção
+desconfiança | near: cisma
+distração | near: descuido
+procrastinação | near: adiamento
+doçura | near: ternura
+insegurança | near: incerteza

# Health and knowledge
+gripe | near: resfriado
+asma | near: bronquite
+rinite | near: sinusite, alergia
+câncer | near: tumor
+infarto | near: parada cardíaca
+peste | near: praga, epidemia
+Alzheimer | near: demência
+obesidade | near: sobrepeso, gordura
+infecção | near: inflamação, contaminação
+enxaqueca | near: dor de cabeça
+dor de barriga | near: cólica, diarreia, dor de estômago
+enjoo | near: ânsia
+azia | near: queimação, refluxo
+espinha | near: cravo
+ferimento | near: machucado, corte
+epidemia | near: surto
+higiene | near: limpeza
+banho | near: ducha
+astronomia | near: astrologia
+astrologia | near: horóscopo
+psicologia | near: psicanálise
+informática | near: TI
+redação | near: dissertação, texto
+educação | near: ensino, instrução
+aula | near: lição, classe
+pesquisa | near: estudo, busca
+conhecimento | near: saber
+idioma | near: linguagem, dialeto
+língua de sinais | near: Libras, mímica
+palavra | near: termo
+frase | near: oração, sentença
+sotaque | near: pronúncia
+gíria | near: jargão
+palavrão | near: xingamento
+religião | near: crença, fé
+fé | near: crença, convicção
+missa | near: culto
+candomblé | near: umbanda
+protestantismo | near: igreja evangélica
+maldição | near: praga
+arqueologia | near: paleontologia
+pandemia | near: epidemia
+terapia | near: tratamento
+sintoma | near: sinal
+febre | near: temperatura
+coceira | near: sarna
+tontura | near: labirintite
+fratura | near: quebra
+história | near: narrativa
+ensino | near: instrução
+estudo | near: análise
+alfabeto | near: abc
+crença | near: convicção
+hebraico | near: hebreu
+lição de casa | near: tarefa, dever

# Materials and nature
+material | near: matéria
+ferro | near: aço
+inox | near: aço
+bronze | near: cobre, latão
+mármore | near: granito
+cascalho | near: brita, pedregulho
+seixo | near: pedregulho, cascalho, pedra
+pedra preciosa | near: joia
+cristal | near: vidro
+minério | near: mineral
+compensado | near: MDF
+palha | near: feno
+cerâmica | near: argila
+porcelana | near: louça, cerâmica
+concreto | near: cimento
+asfalto | near: piche
+seda | near: cetim
+veludo | near: camurça
+líquido | near: fluido
+gás carbônico | near: monóxido de carbono
+veneno | near: toxina
+gordura | near: lipídio
+sujeira | near: imundície
+inglês (da Inglaterra) | near: britânico
+natureza | near: meio ambiente
+mundo | near: planeta, globo, universo
+paisagem | near: vista, cenário
+terra | near: solo
+lama | near: barro, lodo
+vapor | near: fumaça
+luz | near: iluminação, brilho
+sombra | near: penumbra, escuridão
+som | near: áudio
+energia | near: força, vigor
+clima | near: tempo
+garoa | near: chuva, sereno, neblina
+aguaceiro | near: temporal, chuva
+granizo | near: chuva de pedra
+nevasca | near: tempestade de neve
+orvalho | near: sereno
+brisa | near: vento
+ventania | near: vento
+raio | near: trovão
+furacão | near: ciclone, tornado
+tornado | near: ciclone, redemoinho
+terremoto | near: tremor
+tsunami | near: onda gigante
+enchente | near: cheia, enxurrada, dilúvio
+avalanche | near: deslizamento
+incêndio | near: queimada, fogo
+poluição | near: contaminação
+estrela cadente | near: cometa, meteorito
+signo | near: horóscopo, zodíaco
+matéria-prima | near: material
+quartzo | near: cristal
+pau | near: madeira
+lenha | near: madeira
+chama | near: fogo
+barulho | near: som
+eletricidade | near: energia, luz
+ardósia | near: lousa
+droga | near: remédio
+petróleo | near: óleo
+ferrugem | near: oxidação
+lixo | near: resíduo, sujeira
+átomo | near: partícula, molécula
+ar | near: atmosfera, vento
+gelo | near: geada
+tempestade | near: vendaval, trovoada
+brilho | near: luminosidade
+força | near: vigor, potência
+neve | near: nevada
+horóscopo | near: mapa astral
+mancha | near: marca
+mofo | near: fungo

# Pastimes
+passatempo | near: lazer, diversão, distração, brincadeira
+lazer | near: diversão, recreação
+viagem | near: turismo, excursão, jornada
+passeio | near: excursão, volta
+culinária | near: cozinha
+tricô | near: crochê
+trilha | near: caminhada
+jogo | near: partida, brincadeira
+charada | near: enigma
+loteria | near: rifa
+faxina | near: arrumação
+quadrilha | near: dança junina
+aplicativo | near: programa, software
+site | near: página, portal
+diversão | near: brincadeira
+descanso | near: sossego
+meditação | near: reflexão
+mímica | near: imitação
+Mega-Sena | near: loteria
+coleção | near: acervo

# Plants
+arbusto | near: moita, mato
+moita | near: mato
+erva daninha | near: mato, praga
+planta medicinal | near: erva
+grama | near: capim, gramado
+capim | near: mato, pasto
+musgo | near: limo, líquen
+samambaia | near: feto
+vitória-régia | near: nenúfar
+lótus | near: nenúfar
+muda | near: broto
+junco | near: taboa, vime, caniço
+mandacaru | near: cacto
+roseira | near: rosa
+margarida | near: bem-me-quer
+lírio | near: açucena
+coqueiro | near: palmeira
+araucária | near: pinheiro
+cipreste | near: pinheiro
+figueira | near: fícus
+cânhamo | near: maconha
+flor de cerejeira | near: cerejeira
+tabaco | near: cigarro
+cipó | near: trepadeira
+hera | near: trepadeira
+avenca | near: samambaia
+gameleira | near: figueira
+erva | near: capim
+videira | near: vinha

# Sports
+futsal | near: futebol
+futebol americano | near: rúgbi
+futevôlei | near: altinha
+beisebol | near: softbol
+remo | near: canoagem
+canoagem | near: caiaque
+corrida | near: atletismo, cooper
+maratona | near: corrida
+ciclismo | near: bicicleta
+patinação | near: patins
+ginástica artística | near: ginástica
+ginástica | near: exercício
+halterofilismo | near: musculação, fisiculturismo
+tiro com arco | near: tiro ao alvo
+arte marcial | near: luta
+MMA | near: UFC, luta livre
+luta livre | near: luta greco-romana
+exercício | near: treino
+musculação | near: academia
+competição | near: concurso, concorrência
+Copa do Mundo | near: mundial
+time | near: clube, seleção
+time de futebol | near: time
+rodeio | near: vaquejada
+aeróbica | near: ginástica
+pelada | near: futebol
+Fórmula 1 | near: automobilismo
+alpinismo | near: escalada
+campeonato | near: competição
+treino | near: ensaio
+caminhada | near: passeio
+derrota | near: perda
+luta | near: duelo

# Verbs of action
+ir | near: partir
+vir | near: chegar, comparecer
+andar | near: passear, marchar
+correr | near: disparar
+voar | near: planar
+mergulhar | near: submergir, afundar
+afundar | near: naufragar, submergir
+navegar | near: velejar
+cavalgar | near: montar, galopar
+dirigir | near: pilotar
+frear | near: parar
+acelerar | near: apressar
+explorar | near: desbravar
+subir | near: escalar, trepar, ascender
+descer | near: baixar, cair, desembarcar
+cair | near: tombar, despencar, desabar
+escorregar | near: deslizar, derrapar
+rastejar | near: arrastar, engatinhar
+sair | near: partir
+ficar | near: continuar, estar
+parar | near: cessar, interromper, pausar, terminar
+passar | near: atravessar
+seguir | near: perseguir, acompanhar
+perseguir | near: caçar
+avançar | near: progredir
+recuar | near: voltar
+afastar | near: separar, isolar
+girar | near: virar, rodopiar, rolar, circular
+balançar | near: sacudir, oscilar, embalar
+mover | near: mexer, deslocar
+levantar | near: elevar
+abaixar | near: agachar
+pisar | near: pisotear
+pegar | near: agarrar, segurar, capturar, tomar
+agarrar | near: segurar
+soltar | near: libertar, liberar, desprender
+colocar | near: inserir, meter
+tirar | near: arrancar, extrair
+sacar | near: tirar
+levar | near: carregar, transportar, conduzir
+carregar | near: transportar, portar
+puxar | near: arrastar
+arremessar | near: jogar, atirar
+bater | near: golpear, espancar, socar, agredir
+tocar | near: encostar
+apertar | near: pressionar, espremer, comprimir
+esmagar | near: amassar, triturar
+amassar | near: amarrotar
+fechar | near: trancar, tampar
+cobrir | near: tampar, encobrir, revestir
+encher | near: lotar, preencher
+derramar | near: despejar, verter, transbordar
+quebrar | near: partir
+cortar | near: fatiar, picar
+furar | near: espetar
+enterrar | near: soterrar
+esticar | near: estender, alongar
+encolher | near: diminuir, contrair, encurtar
+amarrar | near: prender
+juntar | near: reunir, agrupar, ligar
+separar | near: dividir, isolar
+misturar | near: mexer, combinar
+guardar | near: armazenar, conservar
+procurar | near: pesquisar, caçar
+encontrar | near: localizar, descobrir
+ligar | near: acender, conectar
+desligar | near: apagar, desconectar
+apagar | near: extinguir, deletar, excluir
+queimar | near: incendiar, arder
+explodir | near: detonar, arrebentar
+destruir | near: demolir, arruinar, devastar, arrasar
+estragar | near: quebrar, deteriorar
+arranhar | near: riscar, esfolar
+apontar | near: indicar, mostrar
+marcar | near: assinalar
+fazer | near: realizar, criar, produzir, executar, fabricar
+criar | near: inventar, produzir
+produzir | near: fabricar, gerar
+construir | near: montar
+reformar | near: restaurar, renovar, remodelar
+polir | near: encerar
+costurar | near: remendar
+tricotar | near: tecer
+pintar | near: colorir
+desenhar | near: ilustrar, traçar, esboçar, rabiscar
+esculpir | near: entalhar, talhar
+filmar | near: gravar
+copiar | near: imitar, reproduzir, transcrever
+digitar | near: escrever, datilografar
+projetar | near: planejar
+publicar | near: postar, divulgar, lançar
+plantar | near: semear, cultivar
+regar | near: irrigar, molhar
+podar | near: aparar
+domar | near: adestrar, domesticar, dominar
+adestrar | near: treinar, ensinar
+minerar | near: garimpar
+coletar | near: colher, catar
+reciclar | near: reaproveitar, reutilizar
+assar | near: grelhar, torrar
+ferver | near: cozinhar
+congelar | near: gelar
+esfriar | near: gelar, refrescar
+derreter | near: fundir, descongelar, dissolver
+temperar | near: salgar
+picar | near: fatiar
+coar | near: filtrar, peneirar, escorrer
+limpar | near: lavar, faxinar
+molhar | near: umedecer, encharcar
+sujar | near: manchar
+iluminar | near: clarear
+pingar | near: vazar
+florescer | near: desabrochar
+apodrecer | near: estragar
+poluir | near: contaminar
+rugir | near: urrar
+vibrar | near: tremer
+entupir | near: bloquear
+inflar | near: encher, inchar
+distribuir | near: repartir
+empilhar | near: amontoar
+martelar | near: pregar
+tingir | near: pintar
+aparar | near: cortar
+detectar | near: identificar, descobrir
+registrar | near: anotar
+conservar | near: manter
+absorver | near: sugar
+repelir | near: afastar
+capturar | near: prender
+desinfetar | near: higienizar, esterilizar
+nadar | near: boiar
+afogar | near: sufocar, asfixiar
+patinar | near: deslizar
+estacionar | near: parar
+pousar | near: descer
+passear | near: caminhar
+tropeçar | near: topar, esbarrar
+marchar | near: caminhar
+entrar | near: penetrar
+chegar | near: aparecer
+atravessar | near: transpor
+fugir | near: evadir
+virar | near: dobrar
+sacudir | near: tremer
+segurar | near: prender
+transportar | near: conduzir
+empurrar | near: impulsionar
+atirar | near: jogar
+esvaziar | near: despejar
+derrubar | near: demolir
+rasgar | near: romper
+dobrar | near: curvar
+enrolar | near: embrulhar
+pendurar | near: suspender
+pregar | near: fixar, cravar
+mexer | near: agitar
+espalhar | near: dispersar, disseminar
+esconder | near: encobrir, disfarçar
+arrancar | near: extrair
+usar | near: vestir, empregar
+fabricar | near: confeccionar
+montar | near: armar
+consertar | near: remendar, restaurar
+decorar | near: memorizar, embelezar
+lixar | near: polir
+colorir | near: tingir
+fotografar | near: retratar
+gravar | near: registrar
+colher | near: apanhar
+colecionar | near: juntar
+cozinhar | near: preparar
+torrar | near: queimar
+esfregar | near: limpar
+ventilar | near: abanar
+refletir | near: espelhar
+roer | near: morder
+abastecer | near: suprir, fornecer
+manter | near: sustentar
+atrair | near: seduzir
+equilibrar | near: estabilizar
+extinguir | near: exterminar, eliminar
+aspirar | near: sugar, inalar

# Verbs of life
+existir | near: viver, haver
+viver | near: morar
+crescer | near: aumentar, desenvolver
+mudar | near: transformar, trocar
+transformar | near: converter
+trocar | near: substituir
+aumentar | near: expandir, elevar
+melhorar | near: evoluir
+piorar | near: agravar
+atrasar | near: demorar, retardar, adiar
+adiar | near: procrastinar
+procrastinar | near: enrolar
+comer | near: alimentar, devorar, engolir
+beber | near: tomar, ingerir
+engolir | near: ingerir
+morder | near: abocanhar
+provar | near: degustar, comprovar
+dormir | near: cochilar, adormecer, descansar
+acordar | near: levantar
+descansar | near: relaxar
+respirar | near: inspirar, inalar
+machucar | near: lesionar, magoar
+curar | near: cicatrizar, tratar
+vacinar | near: imunizar
+ver | near: olhar, assistir, observar, avistar
+olhar | near: observar, espiar, encarar, contemplar
+espiar | near: espionar, bisbilhotar, vigiar
+cheirar | near: farejar
+rir | near: sorrir, gargalhar
+chorar | near: lacrimejar, lamentar
+pentear | near: escovar
+malhar | near: exercitar
+treinar | near: praticar, ensaiar, exercitar
+pensar | near: refletir, raciocinar, imaginar, achar, considerar
+saber | near: conhecer
+entender | near: perceber, interpretar
+perceber | near: reparar
+ensinar | near: educar, instruir, explicar
+pesquisar | near: investigar, analisar
+analisar | near: avaliar
+descobrir | near: desvendar, revelar
+acreditar | near: confiar, achar
+duvidar | near: desconfiar, questionar
+decidir | near: escolher, resolver, determinar
+escolher | near: preferir, eleger
+planejar | near: programar
+calcular | near: contar, computar
+contar | near: narrar, enumerar
+somar | near: acrescentar
+subtrair | near: diminuir
+dividir | near: compartilhar
+errar | near: falhar
+corrigir | near: consertar, emendar
+testar | near: experimentar
+conseguir | near: alcançar, conquistar
+desistir | near: abandonar, renunciar
+insistir | near: teimar
+gostar | near: adorar, amar, apreciar
+amar | near: adorar
+adorar | near: venerar, idolatrar
+assustar | near: espantar, apavorar, intimidar
+surpreender | near: espantar, impressionar
+irritar | near: incomodar, aborrecer
+incomodar | near: atrapalhar, chatear, aborrecer
+aguentar | near: tolerar, resistir
+meditar | near: refletir
+falar | near: dizer, conversar, pronunciar
+dizer | near: contar, afirmar
+pedir | near: implorar, requisitar
+gritar | near: urrar, clamar
+sussurrar | near: murmurar
+cantar | near: cantarolar
+atuar | near: interpretar, representar, encenar
+escrever | near: anotar
+mostrar | near: apresentar, demonstrar, expor, revelar, indicar
+avisar | near: informar, notificar, prevenir
+anunciar | near: divulgar, comunicar
+aconselhar | near: sugerir, recomendar, orientar
+prometer | near: jurar
+negar | near: recusar, desmentir
+mentir | near: enganar
+enganar | near: trapacear, tapear
+reclamar | near: resmungar, protestar
+xingar | near: ofender
+discutir | near: debater, brigar, argumentar
+dar | near: doar, entregar, oferecer, presentear, ceder, fornecer
+receber | near: ganhar, obter
+aceitar | near: concordar
+permitir | near: deixar, liberar, consentir
+proibir | near: impedir
+impedir | near: evitar, bloquear, barrar
+obedecer | near: cumprir, acatar, respeitar
+ajudar | near: apoiar, socorrer, colaborar, cooperar, amparar
+cuidar | near: proteger, tratar
+proteger | near: defender
+salvar | near: socorrer
+vigiar | near: monitorar, observar, fiscalizar
+abandonar | near: deixar, largar
+convidar | near: chamar
+brincar | near: jogar
+competir | near: concorrer
+ganhar | near: derrotar, conquistar
+trapacear | near: roubar
+trair | near: chifrar
+brigar | near: lutar
+atacar | near: agredir
+ameaçar | near: intimidar
+matar | near: exterminar, executar
+exterminar | near: aniquilar, eliminar
+roubar | near: assaltar, saquear
+prender | near: deter
+libertar | near: liberar, livrar
+acusar | near: culpar, denunciar, incriminar
+governar | near: administrar, reinar, comandar
+controlar | near: dominar
+contratar | near: empregar, admitir
+demitir | near: dispensar, exonerar
+pagar | near: quitar
+custar | near: valer
+gastar | near: desperdiçar, consumir
+desperdiçar | near: esbanjar
+investir | near: aplicar
+pechinchar | near: negociar
+reservar | near: agendar
+cancelar | near: desmarcar, revogar
+ser | near: estar, existir
+nascer | near: brotar
+morrer | near: perecer
+sobreviver | near: resistir
+terminar | near: completar
+continuar | near: persistir
+substituir | near: revezar
+diminuir | near: encurtar
+alimentar | near: sustentar
+mastigar | near: morder
+sonhar | near: imaginar, fantasiar
+relaxar | near: acalmar
+defecar | near: evacuar
+tremer | near: estremecer
+observar | near: notar
+sentir | near: perceber
+barbear | near: raspar
+praticar | near: exercer, exercitar
+aprender | near: estudar
+investigar | near: analisar, apurar
+imaginar | near: fantasiar, supor
+adivinhar | near: prever, acertar
+comparar | near: confrontar
+tentar | near: experimentar
+querer | near: pretender
+admirar | near: contemplar, apreciar
+sofrer | near: penar
+preocupar | near: afligir
+acalmar | near: apaziguar, sossegar
+perguntar | near: interrogar
+responder | near: replicar
+chamar | near: convocar
+compor | near: escrever
+imitar | near: simular
+traduzir | near: interpretar
+confessar | near: revelar, reconhecer
+fingir | near: disfarçar, enganar
+elogiar | near: enaltecer, louvar
+zombar | near: ridicularizar
+concordar | near: consentir
+discordar | near: divergir
+doar | near: presentear
+enviar | near: encaminhar, despachar
+emprestar | near: ceder
+recusar | near: declinar
+obrigar | near: impor
+apoiar | near: amparar
+divertir | near: distrair, alegrar
+derrotar | near: superar
+conquistar | near: dominar
+acariciar | near: mimar
+lutar | near: guerrear
+invadir | near: ocupar
+castigar | near: penalizar
+liderar | near: dirigir
+administrar | near: dirigir
+perdoar | near: absolver
