format: 2
# Everyday synonyms and near-synonyms of things, qualities and actions outside the six categories, on which fair tables split.

[geral]
+abafar | near: silenciar
+abaixar | near: diminuir, reduzir, curvar
+abalar | near: balançar, comover, perturbar
+abandonado | near: isolado, deserto
+abandonar | near: renunciar
+abandono | near: negligência, renúncia
+abastecer | near: encher
+abater | near: eliminar
+abertura | near: estreia, brecha
+abolir | near: anular, eliminar, banir
+abortar | near: interromper, suspender, cancelar
+absoluto | near: integral, supremo
+abundante | near: bastante, generoso
+abuso | near: maus-tratos
+acalmar | near: amansar
+acariciar | near: alisar
+aceitar | near: admitir
+acelerar | near: adiantar, correr
+acenar | near: gesticular
+acender | near: iluminar
+acertar | near: ajustar, atingir, combinar
+acerto | near: combinação
+aceso | near: iluminado
+acesso | near: ingresso
+achatar | near: esmagar
+acidente | near: desgraça, tragédia, imprevisto
+acolher | near: hospedar
+acomodar | near: adaptar, ajustar
+aconselhar | near: indicar, advertir
+acontecer | near: rolar
+acontecimento | near: episódio
+acordar | near: concordar
+acordo | near: compromisso, negócio, tratado
+acorrentar | near: amarrar
+acreditar | near: supor, pensar
+acrescentar | near: aumentar, incorporar, juntar
+acumular | near: armazenar, colecionar, guardar, reunir, estocar
+acusar | near: delatar, dedurar
+adaptar | near: ajeitar
+adequado | near: apto, ideal, certo
+adiantar | near: apressar, agilizar
+adivinhar | near: supor, chutar, descobrir, deduzir
+administração | near: direção
+administrar | near: comandar, coordenar, controlar
+admiração | near: encanto
+admirar | near: venerar, idolatrar, respeitar
+admirável | near: fantástico, magnífico, surpreendente, incrível
+adorar | near: apreciar
+adormecido | near: dormente
+afastar | near: remover, afugentar, recuar
+afetar | near: abalar
+afinidade | near: semelhança
+afirmar | near: falar, garantir, confirmar
+agarrar | near: capturar, prender
+agitação | near: correria
+agitado | near: elétrico
+aglomeração | near: tumulto
+agonia | near: dor, desespero
+agradar | near: encantar, alegrar
+agradável | near: gostoso
+agradecimento | near: reconhecimento
+agredir | near: golpear, machucar
+agressão | near: atentado
+agressivo | near: briguento
+agricultura | near: agropecuária
+aguentar | near: segurar, sustentar
+ajuda | near: suporte, força
+ajudar | near: contribuir
+ajuste | near: alteração, correção
+alargar | near: estender, expandir, afrouxar
+alcançar | near: chegar, conquistar
+aleatório | near: casual
+alegar | near: declarar, justificar
+alistar | near: inscrever
+aliviar | near: confortar
+almejar | near: cobiçar
+alongar | near: estender, prolongar
+amarelo | near: dourado
+amargo | near: acre
+amargura | near: desgosto, melancolia, pesar
+ameaçar | near: chantagear
+amenizar | near: diminuir
+amigável | near: amável, sociável
+amor | near: apego
+amputar | near: cortar
+analisar | near: inspecionar, estudar, verificar
+análise | near: investigação
+angústia | near: tristeza
+animado | near: agitado
+animar | near: estimular, incentivar
+anormal | near: irregular
+ansioso | near: inquieto
+anterior | near: passado
+antipático | near: chato, arrogante
+anunciar | near: avisar, notificar, publicar
+apagado | near: extinto, desbotado
+apagar | near: eliminar
+aparência | near: imagem, look
+apatia | near: frieza, tédio
+apetite | near: gula
+aplicar | near: empregar, injetar
+apoiar | near: sustentar, defender
+apoio | near: incentivo
+apostar | near: jogar, arriscar
+apreciar | near: contemplar, saborear, desfrutar
+apreender | near: prender, capturar
+aprender | near: entender
+aprendizado | near: conhecimento, ensinamento, estudo
+apresentação | near: performance
+apresentar | near: expor, introduzir
+apressar | near: correr
+aprovar | near: autorizar, concordar, permitir
+ar | near: oxigênio
+arder | near: incendiar, doer
+argumentar | near: debater, justificar
+argumento | near: raciocínio
+armar | near: tramar
+arquivar | near: armazenar
+arrancar | near: puxar
+arrasar | near: arruinar, demolir, detonar
+arrastar | near: rebocar
+arrecadar | near: coletar, recolher, juntar
+arrependimento | near: pesar
+arrombar | near: arrebentar
+arruinar | near: demolir
+artesanal | near: manual
+áspero | near: grosso
+aspirar | near: almejar
+assaltar | near: saquear
+assassinato | near: morte, execução
+assediar | near: importunar
+assembleia | near: sessão, congresso, conferência
+assistir | near: observar, presenciar
+associação | near: cooperativa
+associar | near: conectar, juntar
+assombrar | near: atormentar
+assumir | near: reconhecer
+assunto | near: questão
+assustar | near: surpreender
+ataque | near: assalto
+atencioso | near: atento, cuidadoso
+atender | near: responder
+atento | near: cauteloso, vigilante
+atividade | near: ocupação
+ativo | near: agitado
+atração | near: tentação, fascínio
+atraente | near: gostoso
+atrair | near: puxar
+atrapalhar | near: impedir
+atual | near: novo, recente, presente
+audição | near: teste
+auge | near: topo, cume
+aula | near: curso
+aumentar | near: estender, prolongar, subir
+aumento | near: alta
+automático | near: mecânico
+autonomia | near: soberania
+autoridade | near: soberania, liderança
+avaliar | near: calcular
+avançar | near: evoluir, prosseguir, seguir
+aventurar-se | near: ousar
+aversão | near: horror, ranço
+avesso | near: invertido
+aviso | near: recado, lembrete
+bagunça | near: zona
+bajular | near: paparicar
+banhar | near: molhar, lavar
+barrar | near: proibir, vetar
+básico | near: fundamental, essencial
+batalha | near: briga, conflito, disputa, duelo, confronto
+bem-humorado | near: divertido, engraçado
+bizarro | near: extravagante, excêntrico
+blefar | near: enganar
+bloquear | near: travar
+bom | near: agradável
+bom senso | near: noção
+bondade | near: compaixão
+bonito | near: charmoso
+bônus | near: brinde
+borda | near: limite, extremidade
+briga | near: duelo, barraco
+brilhar | near: iluminar
+brincalhão | near: palhaço
+bronca | near: advertência
+brotar | near: surgir
+brutal | near: feroz, bárbaro
+bruxaria | near: encanto, mandinga
+bufar | near: ofegar
+burlar | near: trapacear
+burro | near: tolo, bobo
+caber | near: encaixar, servir
+calcular | near: somar
+calmo | near: pacífico
+calor | near: mormaço
+cambalhota | near: mortal
+cansativo | near: chato, entediante
+capacidade | near: lotação
+capital (dinheiro) | near: fundo
+capotar | near: virar
+captar | near: pegar, perceber
+capturar | near: caçar
+cargo | near: posição
+carinhoso | near: fofo
+carregar | near: trazer
+casamento | near: união
+cascalho | near: pedra
+caseiro | near: doméstico
+catar | near: colher
+cativar | near: seduzir
+causar | near: produzir
+cavar | near: furar, perfurar
+ceder | near: conceder, entregar, render-se
+cedo | near: precoce
+censurar | near: condenar, criticar, reprimir, repreender
+centro | near: miolo
+cerimônia | near: celebração
+certeza | near: segurança
+certo | near: direito, justo
+cessar | near: interromper
+chamar | near: gritar
+charmoso | near: sedutor
+chateado | near: decepcionado, emburrado
+chegar | near: alcançar
+cheio | near: satisfeito, completo
+cheiro | near: faro, olfato
+chocante | near: surpreendente
+chocar | near: impressionar
+choque | near: batida, susto
+chorão | near: manhoso
+chuviscar | near: chover
+cínico | near: sarcástico
+circunferência | near: perímetro
+circunstância | near: condição
+clandestino | near: escondido, proibido
+claro | near: pálido
+classificação | near: posição
+cochilar | near: adormecer
+coerente | near: racional, sensato
+coleção | near: coletânea
+colecionar | near: reunir
+coletar | near: reunir, juntar
+colisão | near: acidente
+colocar | near: enfiar
+combinar | near: acertar, unir
+comédia | near: sátira
+comentar | near: mencionar, falar
+comentário | near: opinião
+cometer | near: praticar
+compaixão | near: solidariedade
+compensar | near: equilibrar, recompensar, ressarcir
+competência | near: talento
+competente | near: habilidoso, apto
+completar | near: encher
+complicar | near: atrapalhar
+compor | near: criar
+comportamento | near: postura, modos
+compreensão | near: empatia, tolerância
+compreensivo | near: paciente
+comprimento | near: tamanho
+comprimir | near: espremer
+comprovar | near: demonstrar
+comunicação | near: diálogo
+concordar | near: aprovar
+concurso | near: torneio, processo seletivo
+condenar | near: punir, culpar
+condição | near: exigência
+conectar | near: juntar, unir
+conexão | near: link, união, elo
+conferência | near: seminário
+confiável | near: honesto, seguro
+confirmação | near: prova
+confirmar | near: constatar, verificar
+conflito | near: luta
+confortável | near: agradável
+confundir | near: atrapalhar, embaralhar, trocar
+confusão | near: rolo
+confuso | near: complicado
+congelar | near: esfriar, resfriar
+conhecimento | near: ciência, cultura, entendimento
+conquistar | near: alcançar
+consciência | near: percepção
+conselho | near: palpite
+consertar | near: reformar, ajeitar
+conserto | near: reforma
+considerar | near: julgar
+constante | near: frequente, estável
+constatar | near: comprovar
+construir | near: criar, fabricar, fazer, erguer
+consumir | near: usar, ingerir, comprar
+consumo | near: uso
+contaminação | near: intoxicação
+contar | near: falar
+contato | near: ligação
+contemplar | near: apreciar
+conter | near: deter, incluir, reter, reprimir
+contestar | near: contradizer
+continuar | near: manter, seguir
+conto | near: crônica
+contornar | near: circular
+contribuir | near: doar
+controlador | near: possessivo
+controlar | near: comandar, supervisionar, monitorar
+convencer | near: influenciar
+converter | near: mudar
+convicção | near: opinião
+convidar | near: convocar
+conviver | near: socializar
+convocar | near: invocar, recrutar
+coordenar | near: liderar, comandar
+cópia | near: clone
+cortar | near: partir
+costas | near: lombo
+crescimento | near: evolução, progresso
+criar | near: desenvolver, gerar
+criativo | near: original
+crítica | near: censura
+criticar | near: reclamar, condenar
+cruel | near: sádico
+cuidadoso | near: caprichoso
+cultivar | near: semear
+cumprimentar | near: parabenizar
+cumprir | near: executar, realizar
+curiosidade | near: bisbilhotice
+curto | near: pequeno
+dano | near: lesão
+deboche | near: sátira
+decepcionado | near: descontente
+decifrar | near: descobrir, interpretar
+decisão | near: determinação
+decisivo | near: definitivo
+declarar | near: dizer
+decolar | near: levantar voo
+dedução | near: suposição
+deduzir | near: supor, descontar
+defeito | near: deficiência, erro, problema
+deixar | near: largar
+deletar | near: eliminar
+delicadeza | near: leveza
+demanda | near: necessidade, exigência
+democracia | near: república
+demonstrar | near: expor, manifestar
+denso | near: maciço
+denunciar | near: incriminar
+derrubar | near: tombar
+desafiar | near: provocar, enfrentar, confrontar
+desafio | near: dificuldade, prova
+desagradável | near: chato, ruim
+descartar | near: eliminar, rejeitar
+desconfiado | near: cético
+desconfiança | near: receio, dúvida
+descrever | near: relatar, narrar
+descuidado | near: desatento, distraído
+desejo | near: ambição
+desembarcar | near: saltar
+desembrulhar | near: abrir
+desenterrar | near: escavar
+desenvolver | near: elaborar, evoluir, progredir
+desfazer | near: desmontar, anular
+desgosto | near: pesar
+desgraça | near: infelicidade
+desinfetar | near: limpar
+desistir | near: largar
+deslize | near: falha
+deslocar | near: mexer
+desmaiar | near: apagar
+desmanchar | near: destruir
+desmontar | near: desarmar
+desonesto | near: mentiroso
+desorganizado | near: desleixado
+despachar | near: encaminhar
+despedaçar | near: destruir
+despejar | near: jogar
+desperdiçar | near: perder, jogar fora
+despesa | near: conta
+desprezar | near: rejeitar
+desvantagem | near: inconveniente
+desvendar | near: solucionar
+detectar | near: perceber, notar, localizar
+deter | near: interromper, reter, segurar, impedir
+determinação | near: garra
+determinado | near: obstinado, focado
+determinar | near: estabelecer, ordenar
+devolver | near: retornar
+devorar | near: engolir
+dialeto | near: língua
+dica | near: toque, palpite
+diferente | near: estranho, incomum
+difícil | near: duro
+dificultar | near: prejudicar
+dignidade | near: integridade
+digno | near: honesto
+dilúvio | near: toró
+diminuir | near: baixar
+dinastia | near: clã
+direito | near: lei
+dirigir | near: governar
+disciplinado | near: organizado
+discordar | near: contrariar
+discriminar | near: excluir
+discussão | near: conversa
+dispensar | near: descartar
+disponível | near: vago
+dissolver | near: desmanchar
+distinguir | near: identificar
+distração | near: divertimento, entretenimento
+distribuir | near: espalhar
+ditadura | near: opressão, regime militar
+diversão | near: farra
+dividir | near: partir
+divulgar | near: revelar
+dizer | near: expressar, pronunciar
+doar | near: oferecer, ceder
+dobrado | near: dobro
+doutrina | near: filosofia
+droga | near: medicamento, tóxico
+duplicar | near: clonar
+duradouro | near: eterno
+durar | near: permanecer
+duro | near: maciço
+dúvida | near: suspeita
+econômico | near: barato
+economizar | near: guardar, juntar
+editar | near: modificar, alterar, revisar
+educação | near: ensinamento
+educar | near: instruir, criar
+egoísta | near: mesquinho
+eleição | near: voto
+elogiar | near: parabenizar
+elogio | near: cumprimento
+emitir | near: soltar
+emocional | near: sensível
+emocionar | near: tocar
+empatia | near: solidariedade, simpatia
+empolgante | near: animador
+encenar | near: representar, interpretar
+encharcar | near: alagar
+encurtar | near: resumir
+endireitar | near: alinhar
+enfiar | near: pôr, colocar
+enfrentar | near: combater
+enjoado | near: farto
+enredo | near: narrativa
+enrolar | near: envolver
+ensaiar | near: praticar
+ensinamento | near: instrução
+entediar | near: aborrecer
+entender | near: saber, sacar
+entregar | near: passar
+entrevistar | near: interrogar
+entristecer | near: chatear
+enviar | near: postar
+envolver | near: cercar
+equilíbrio | near: balanço
+errar | near: enganar-se
+esbanjar | near: gastar, ostentar
+esbarrar | near: encostar, bater
+escorregão | near: deslize
+escuridão | near: escuro
+escuro | near: preto
+esgotar | near: gastar
+esguichar | near: espirrar
+espancar | near: bater
+espantar | near: afastar
+especial | near: excepcional, único
+esperança | near: otimismo
+esperto | near: ligeiro
+espiar | near: observar
+espionar | near: observar, bisbilhotar
+espontâneo | near: natural
+espremer | near: esmagar
+esquivar | near: escapar
+essencial | near: obrigatório, principal
+estabelecer | near: fixar
+estadia | near: hospedagem
+estender | near: ampliar
+estéril | near: árido
+esticar | near: prolongar
+estranho | near: incomum, diferente
+estratégia | near: planejamento, método
+estresse | near: esgotamento, pressão
+estudar | near: pesquisar
+estudioso | near: nerd
+evitar | near: esquivar
+exagerar | near: abusar
+excessivo | near: demais
+excluir | near: remover, banir
+exclusão | near: expulsão
+exclusivo | near: singular, restrito
+expedição | near: jornada
+experiência | near: bagagem, conhecimento
+expirar | near: vencer
+explorar | near: investigar, pesquisar
+expor | near: revelar
+expressar | near: demonstrar
+expulsar | near: despejar
+extrair | near: sacar
+extraordinário | near: inacreditável
+extremo | near: limite
+extrovertido | near: falante
+fábula | near: lenda
+falsificação | near: plágio
+falsificar | near: piratear
+falso | near: pirata
+fama | near: glória
+farsa | near: armação
+fase | near: temporada
+fazer | near: preparar, elaborar
+fazer download | near: descarregar
+feitiço | near: magia
+feroz | near: furioso, violento, agressivo
+ficção | near: fantasia, invenção
+filtrar | near: peneirar
+fingir | near: mentir
+firme | near: seguro, sólido
+fiscalizar | near: monitorar
+fixar | near: colar
+fixo | near: imóvel
+fluir | near: correr
+fofo | near: bonitinho
+fofoca | near: babado
+fofoqueiro | near: intrometido
+folga | near: pausa, feriado
+fornecer | near: proporcionar
+fração | near: parcela
+fracassado | near: frustrado
+fraco | near: vulnerável
+frágil | near: sensível
+frouxo | near: largo, mole
+função | near: ocupação, propósito, uso
+funcionar | near: operar
+fúria | near: indignação, ódio
+fuzilar | near: balear
+gabar-se | near: exibir-se, ostentar
+ganancioso | near: avarento, interesseiro
+gás | near: peido
+generoso | near: altruísta
+gentil | near: delicado
+gerar | near: criar
+gingar | near: balançar
+glória | near: honra, triunfo
+golpear | near: socar
+gorjeta | near: gratificação
+governar | near: presidir
+governo | near: regime, estado, poder
+grande | near: grandioso, gigante
+grandioso | near: impressionante
+grave | near: crítico
+grelhar | near: tostar
+grosseiro | near: estúpido
+grosseria | near: ignorância
+guardar | near: manter, poupar
+guerra | near: combate
+habilidade | near: jeito
+hábito | near: vício
+heroico | near: épico
+história | near: histórico
+homenagear | near: celebrar
+honesto | near: justo, franco
+honra | near: prestígio, reputação
+hostil | near: inimigo
+humilhar | near: ridicularizar
+humor | near: ânimo
+idade | near: faixa etária
+ideia | near: sacada, sugestão
+ilegal | near: irregular, criminoso
+ilimitado | near: interminável
+imagem | near: ícone
+imaginação | near: invenção, devaneio
+imitação | near: plágio, reprodução, réplica
+impaciência | near: pressa
+impacto | near: pancada
+impedir | near: interromper, prevenir
+imprensa | near: jornal
+impressionado | near: fascinado
+imprudência | near: negligência
+impulsivo | near: explosivo
+inadequado | near: inconveniente
+incerto | near: inseguro
+inclinar | near: tombar
+incluir | near: adicionar
+inconveniente | near: incômodo
+incorporar | near: anexar
+indeciso | near: confuso
+indicar | near: sugerir
+indiferente | near: frio
+individual | near: particular
+inexplicável | near: incompreensível
+influenciar | near: afetar, manipular
+informação | near: conhecimento
+informal | near: descontraído
+informar | near: notificar
+ingenuidade | near: pureza
+ingerir | near: tomar
+injusto | near: parcial
+inovador | near: revolucionário
+inovar | near: modernizar, renovar
+inquietação | near: aflição
+inscrever | near: registrar
+inscrição | near: registro
+inseguro | near: perigoso
+inserir | near: meter
+insignificante | near: mínimo
+instalar | near: montar
+integral | near: total
+inteligente | near: brilhante, gênio
+intenção | near: plano
+intenso | near: profundo
+interpretar | near: representar
+interrupção | near: suspensão
+introvertido | near: fechado
+invisível | near: transparente
+irônico | near: cínico
+irresponsabilidade | near: negligência
+irritante | near: incômodo
+isolado | near: remoto, separado
+jeito | near: meio
+julgamento | near: sentença
+julgar | near: criticar
+juntar | near: recolher, somar
+juro | near: rendimento
+justiça | near: direito
+justo | near: correto
+lamber | near: chupar
+lamentar | near: sentir
+lavar | near: enxaguar
+lazer | near: recreio
+legado | near: patrimônio
+lei | near: decreto
+levantar | near: suspender
+levar | near: portar, trazer
+levitar | near: pairar
+liberar | near: livrar, desbloquear
+lidar | near: enfrentar
+limite | near: divisa
+limpo | near: puro
+linha | near: risco
+luta | near: disputa, guerra
+luxuoso | near: sofisticado, requintado
+maconha | near: erva, baseado
+magia | near: truque
+magnífico | near: ótimo
+mágoa | near: pesar
+magoar | near: chatear
+mal-humorado | near: irritado
+malícia | near: malandragem
+mandamento | near: ordem
+manhoso | near: birrento
+manifestar | near: mostrar
+manobra | near: tática
+manso | near: pacífico
+matéria | near: substância
+mau humor | near: irritação
+máximo | near: maior
+médio | near: intermediário
+meditar | near: pensar, ponderar
+medroso | near: assustado
+meigo | near: gentil
+melhora | near: evolução
+melhorar | near: progredir
+memorizar | near: gravar
+mente | near: pensamento
+mentira | near: engano, boato
+método | near: processo
+minerar | near: extrair
+mínimo | near: menor
+mirar | near: olhar
+missão | near: propósito
+mistério | near: charada
+misterioso | near: secreto
+moer | near: ralar
+moldar | near: esculpir
+morder | near: picar
+motim | near: revolução
+motivar | near: inspirar
+mudança | near: metamorfose
+multidão | near: galera
+murchar | near: secar
+namoro | near: paquera
+nascer | near: surgir
+necessidade | near: precisão
+nervosismo | near: irritação
+nome | near: título
+nomear | near: batizar
+obediente | near: disciplinado
+obrigar | near: exigir
+óbvio | near: nítido
+ocupar | near: preencher
+ofensa | near: provocação
+oferecer | near: presentear, propor
+operar | near: manusear
+opinião | near: visão, julgamento
+oportunidade | near: brecha
+organizado | near: metódico
+otimista | near: confiante
+ótimo | near: ideal
+paixão | near: atração
+palestra | near: seminário
+palpite | near: suposição
+paralisar | near: travar
+parar | near: suspender
+parecer | near: lembrar
+partida (jogo) | near: confronto, disputa
+passar | near: percorrer
+passeio | near: viagem
+pausa | near: tempo, folga
+pegar | near: buscar, recolher
+penetrar | near: invadir, infiltrar
+pensar | near: ponderar, supor
+perambular | near: vadiar, passear
+perceber | near: ver
+perfeccionista | near: exigente
+período | near: temporada, intervalo
+perplexo | near: boquiaberto
+personalidade | near: gênio, jeito
+pirueta | near: giro
+pista (indício) | near: pegada
+planejamento | near: organização, programação
+planejar | near: organizar
+plano | near: programação
+pobre | near: carente
+poder | near: controle
+poluir | near: sujar
+ponto de vista | near: visão
+portátil | near: móvel
+pose | near: posição
+potência | near: vigor
+poupança | near: reserva, pé-de-meia
+praticar | near: executar
+prazer | near: alegria
+preço | near: quantia, tarifa
+pregar | near: prender
+prejudicar | near: afetar
+premonição | near: previsão
+preocupação | near: temor, receio, aflição
+preocupado | near: tenso
+pressionar | near: comprimir, forçar
+prestar atenção | near: focar
+prestativo | near: gentil
+pretender | near: almejar
+prever | near: antecipar
+principal | near: fundamental
+problema | near: treta
+programa | near: programação
+programar | near: agendar
+progredir | near: prosperar
+projeto | near: planejamento, proposta
+proporcionar | near: prover
+prosperar | near: crescer
+proteção | near: abrigo, cuidado
+proteger | near: guardar, preservar
+provérbio | near: expressão
+quantia | near: total
+querido | near: caro
+rachar | near: dividir
+raciocinar | near: refletir
+raciocínio | near: reflexão
+rancoroso | near: vingativo
+raridade | near: escassez
+raspar | near: ralar, arranhar
+rastrear | near: monitorar
+reagir | near: revidar
+realidade | near: fato, real
+reanimar | near: reviver
+rebater | near: revidar
+rebocar | near: puxar
+receita | near: rendimento
+reclamão | near: resmungão
+reclamar | near: reivindicar
+reconstruir | near: refazer, restaurar
+recuperar | near: resgatar
+refazer | near: repetir, recomeçar
+regra | near: princípio
+relacionamento | near: romance, convívio, vínculo
+relaxante | near: calmante
+renascer | near: reviver
+renovação | near: restauração
+renovar | near: restaurar, atualizar, modernizar
+repor | near: devolver
+repreender | near: advertir
+reprovar | near: rejeitar
+reservar | near: guardar, separar
+respeito | near: reverência
+responsável | near: ajuizado
+resposta | near: retorno
+restauração | near: recuperação
+resultado | near: placar
+retribuir | near: recompensar
+revisar | near: conferir
+revolta | near: raiva
+riqueza | near: luxo
+rolar | near: virar
+romântico | near: apaixonado
+romper | near: partir, estourar
+rosnar | near: grunhir
+sacudir | near: vibrar
+safado | near: malandro
+salvação | near: socorro
+saudável | near: são
+seguinte | near: próximo
+seguro | near: confiável
+sensível | near: delicado, frágil
+seriedade | near: gravidade
+sério | near: sóbrio
+significar | near: representar, simbolizar
+silêncio | near: sossego
+silencioso | near: mudo
+símbolo | near: signo, logotipo
+simpático | near: legal
+sinal | near: aviso
+singular | near: ímpar
+sinopse | near: resenha
+sistema | near: mecanismo
+sobreviver | near: escapar
+sóbrio | near: lúcido
+sociável | near: comunicativo, simpático
+sociedade | near: população
+soco | near: golpe
+solidário | near: caridoso, altruísta
+soltar | near: livrar
+solução | near: saída
+sonho | near: meta, objetivo
+suave | near: meigo, sutil
+sublinhar | near: destacar
+sucesso | near: triunfo, vitória, conquista
+sugestão | near: palpite
+surpreendente | near: incrível
+surpresa | near: imprevisto
+surreal | near: inacreditável
+susto | near: terror
+talentoso | near: genial
+tamanho | near: proporção
+tatear | near: tocar
+técnica | near: macete
+teimosia | near: birra
+telefonar | near: chamar
+tempestade | near: chuva
+tentar | near: testar
+tentativa | near: teste
+testar | near: verificar, avaliar
+tímido | near: vergonhoso
+tipo | near: estilo
+tombar | near: virar
+tonto | near: idiota
+torcer | near: espremer
+torturar | near: maltratar, atormentar
+tóxico | near: nocivo
+trabalho | near: função, ofício
+traçar | near: riscar
+tradição | near: cultura
+tradicional | near: típico, conservador
+traição | near: chifre
+traiçoeiro | near: desleal
+trancar | near: travar
+transbordar | near: vazar
+transferir | near: mover
+transformação | near: transição
+transformar | near: virar
+transmitir | near: passar, propagar
+transportar | near: trazer
+trapaça | near: roubo
+trio | near: três
+triste | near: desanimado
+tristeza | near: sofrimento
+truque | near: manha
+urgente | near: imediato
+vantagem | near: lucro
+variar | near: alternar
+vazar | near: escorrer
+vazio | near: deserto
+vedar | near: fechar
+verdade | near: sinceridade
+verificar | near: examinar
+vestígio | near: sinal, traço
+vingança | near: troco
+volta | near: giro
+votar | near: escolher
