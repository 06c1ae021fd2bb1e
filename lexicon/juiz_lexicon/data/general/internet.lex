format: 2
# The internet, computers, video games and fandom

[geral]
# Social media
meme | near: figurinha, piada
~tirar selfie, ~tirar uma selfie, ~fazer selfie | is: fotografar | near: selfie
emoji | near: emoticon, figurinha, carinha
emoticon | near: emoji
GIF | near: meme, figurinha
hashtag | near: cerquilha, jogo da velha, tag
arroba (símbolo) | tr: at sign
curtida, like | tr: like | near: joinha
dislike, deslike, descurtida
comentário | tr: comment; comentario
compartilhamento | tr: sharing
visualização | tr: view
engajamento | tr: engagement
notificação | tr: notification; notificación | near: aviso
perfil | tr: profile; perfil | near: conta
avatar (de perfil) | near: personagem, perfil
nickname, nick | near: apelido, nome de usuário
nome de usuário, username | near: login, nickname
bio | near: biografia, perfil
feed | near: timeline
timeline, linha do tempo | near: feed
stories, story | near: status
reels | near: vídeo
status | near: situação, stories
live, transmissão ao vivo | near: stream
direct, DM, mensagem direta | is: mensagem | near: inbox
chat | near: bate-papo, conversa
áudio | tr: audio | near: som, mensagem de voz
mensagem de voz | is: mensagem | near: áudio
SMS, mensagem de texto | is: mensagem | near: torpedo
~grupo da família | is: grupo
videochamada, chamada de vídeo | tr: video call; videollamada | near: videoconferência
videoconferência | near: videochamada, reunião
print, captura de tela, screenshot, print screen
printar, ~tirar print, ~dar print
tuíte, tweet | is: postagem
retuíte, retweet
thread | near: fio
textão | is: texto
trend | near: tendência, moda, viral
trending topics, assuntos do momento
viral | near: meme
viralizar | tr: go viral | near: bombar
bombar | near: viralizar
flopar | near: fracassar
flop | near: fracasso
hype | near: moda, expectativa
cancelamento | tr: cancellation; cancelación | near: cultura do cancelamento
cultura do cancelamento | tr: cancel culture | near: cancelamento
exposed | near: denúncia
lacração | near: militância
indireta (insinuação) | near: insinuação, alfinetada
publi, publipost | near: propaganda
recebidos | near: brinde
unboxing
tutorial | near: passo a passo, aula
review | near: resenha, avaliação
react | near: reação
vlog | near: blog, vídeo
blog, blogue | is: site
fórum (da internet) | tr: forum; foro
canal (de vídeo) | tr: channel
conteúdo | tr: content; contenido
thumbnail | near: miniatura, capa
clickbait, caça-cliques
fake news, notícia falsa | near: boato, mentira, desinformação
desinformação | tr: misinformation | near: fake news
deepfake | near: montagem
perfil falso, ~conta falsa | near: fake
dancinha (de internet) | is: dança | near: coreografia, dança
ASMR
enquete | tr: poll; encuesta | near: pesquisa, votação
match | near: combinação
ghosting | near: vácuo, sumiço
friendzone
date | near: encontro
ranço | near: antipatia, nojo
cringe | near: vergonha alheia, cafona
vergonha alheia | near: cringe
shippar | near: torcer
stalkear | near: espionar, bisbilhotar, perseguir
trollar, trolar | near: zoar
trollagem, trolagem | near: pegadinha, zoeira
zoeira, zoação, zuera | near: brincadeira, gozação
bullying | near: assédio, intimidação, perseguição, humilhação
cyberbullying, ciberbullying | is: bullying
discurso de ódio | tr: hate speech
sextou | near: sexta-feira
TBT
unfollow, ~deixar de seguir
postar | tr: post | near: publicar
repostar | near: compartilhar
tuitar, twittar | tr: tweet | near: postar
monetizar
monetização
~mandar mensagem, ~enviar mensagem
~mandar áudio, ~enviar áudio | near: gravar áudio
~deixar no vácuo, ~dar vácuo | near: ignorar
# Computing
link, hiperlink | tr: link; enlace | near: URL
URL | near: link, endereço
download | tr: download; descarga | near: baixar
upload
~fazer download, baixar | tr: download; descargar | near: download
login, logon | near: senha, acesso
logar, ~fazer login | tr: log in | near: entrar, acessar
deslogar | tr: log out | near: sair
acessar, aceder | tr: access; acceder | near: entrar
clicar | tr: click | near: apertar
clique | tr: click; clic
deletar | tr: delete; borrar | near: apagar, excluir
atualizar | tr: update; actualizar
atualização, update | tr: update; actualización | near: upgrade
upgrade | near: melhoria, atualização
desinstalar | tr: uninstall
instalação | tr: installation
reiniciar | tr: restart, reboot | near: resetar, recomeçar
resetar | tr: reset | near: reiniciar
formatar | tr: format
configurar | tr: configure | near: ajustar
configuração | tr: settings | near: ajuste
sincronizar | tr: sync
desconectar | tr: disconnect | near: desligar
desbloquear, destravar | tr: unlock
ativar, acionar | tr: activate | near: ligar
desativar | tr: deactivate | near: desligar
escanear, digitalizar | tr: scan
anexar | tr: attach; adjuntar
anexo | tr: attachment; adjunto
mutar | near: silenciar
hackear | tr: hack | near: invadir
bugar | near: travar
googlar, ~dar um Google | is: pesquisar
~copiar e colar | tr: copy and paste | near: copiar
bug | near: erro, falha, defeito
lag | near: atraso, travamento
tela azul | tr: blue screen
backup, cópia de segurança
spam | near: lixo eletrônico
phishing | near: golpe
malware | near: vírus
antivírus | tr: antivirus
firewall
criptografia | tr: encryption
captcha
pop-up | near: anúncio
software | near: programa, aplicativo
navegador (de internet) | is: software | near: browser
buscador, motor de busca | tr: search engine
banco de dados, base de dados | tr: database
dados (informação) | tr: data; datos | near: informação
algoritmo | tr: algorithm
programação | tr: programming
código-fonte | is: código | tr: source code
inteligência artificial, IA | tr: artificial intelligence, AI
chatbot | near: robô, bot
bot | near: robô
realidade virtual | tr: virtual reality | near: metaverso
realidade aumentada | tr: augmented reality
metaverso | near: realidade virtual
robótica | tr: robotics
automação, automatização | tr: automation
pixel, píxel
byte
megabyte
gigabyte, giga
PDF
PowerPoint (apresentação) | near: slide
ícone | tr: icon; icono | near: símbolo
cursor | near: seta, ponteiro
interface
zoom (aproximação)
QR code, código QR | is: código
biometria | near: impressão digital
reconhecimento facial
bluetooth
banda larga | tr: broadband | near: internet
dados móveis | near: internet
5G
modo avião | tr: airplane mode
corretor automático, corretor ortográfico, autocorretor | tr: autocorrect
caixa de entrada | tr: inbox
caixa postal (de voz), correio de voz | tr: voicemail
online, on-line | near: conectado
offline, off-line | near: desconectado
deep web | near: dark web
NFT
delivery, tele-entrega | near: entrega
cashback | near: reembolso
vaquinha (coleta) | near: crowdfunding, rateio, vaca
financiamento coletivo, crowdfunding | near: vaquinha
ensino a distância, EAD, educação a distância
pirataria | tr: piracy; piratería
# Games and fandom
gameplay | near: jogabilidade
game over, fim de jogo | near: derrota
chefão (de jogo), boss | near: vilão
checkpoint
skin | near: visual
NPC | near: figurante
noob | near: novato
cheat | near: trapaça, macete
speedrun
multiplayer, multijogador
e-sports, esporte eletrônico, esports
battle royale
zerar | near: terminar
upar | near: evoluir
easter egg | near: referência
spoiler
~dar spoiler | near: spoiler
trailer (de filme) | near: teaser
teaser | near: trailer
remake, refilmagem | near: reboot
reboot | near: remake
spin-off | near: derivado
plot twist, reviravolta
flashback | near: lembrança
temporada | tr: season | near: época
trilogia | tr: trilogy | near: saga
saga | near: trilogia, franquia
franquia | tr: franchise | near: saga
fanfic, fanfiction
fã-clube, fandom | tr: fan club
multiverso | tr: multiverse | near: universo paralelo
universo paralelo, realidade paralela | near: multiverso
superpoder | is: poder | tr: superpower
teletransporte, teleporte | tr: teleportation
telepatia | tr: telepathy
telecinese, telecinesia | tr: telekinesis
invisibilidade | tr: invisibility
viagem no tempo | tr: time travel
playlist, lista de reprodução
hit | near: sucesso
feat | near: parceria, participação
remix
cover | near: versão, imitação
playback | near: dublagem
autotune
beatbox
videoclipe | is: vídeo | tr: music video | near: clipe
flash mob
paredão (eliminação) | near: eliminação, berlinda
look | near: visual, roupa
vibe | near: clima, energia
cultura pop | is: cultura | tr: pop culture
making of | near: bastidores
reprise | tr: rerun | near: replay, repetição
replay | near: reprise, repetição
cena pós-créditos | is: cena | tr: post-credits scene
cliffhanger | near: gancho, suspense
prequel | near: prelúdio
fanart | near: desenho
vinheta | near: abertura, jingle
talk show | is: programa de TV | near: entrevista
programa de auditório | is: programa de TV
videocassetada | near: pegadinha, tombo
merchandising, merchan | near: propaganda, publi
single | near: música, compacto
mashup | near: remix
sample | near: remix
riff | near: solo
falsete | tr: falsetto | near: agudo
batalha de rima, batalha de rap | tr: rap battle
# Work and lifestyle
feedback | near: retorno, avaliação, opinião
networking | near: contatos
brainstorm, brainstorming
coaching | near: mentoria
skincare
harmonização facial | near: botox, plástica
detox | near: desintoxicação, dieta
fitness | near: malhação, academia
gaslighting | near: manipulação
mukbang
dark web | near: deep web
impressão 3D | tr: 3D printing
