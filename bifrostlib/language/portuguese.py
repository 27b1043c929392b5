"""The card language as Brazilians write it. Every table goes by the icon's English word."""

NAMES = {
    "invoke": "invocar",
    "reveal": "revelar",
    "silence": "silenciar",
    "keep": "manter",
    "act": "agir",
    "shuffle": "embaralhar",
    "reverse": "inverter",
    "freeze": "congelar",
    "pillage": "pilhar",
    "defend": "defender",
    "deflect": "desviar",
    "look": "observar",
    "give back": "devolver",
    "pass on": "passar",
    "all pass": "todos passam",
    "blind trade": "troca cega",
    "named trade": "troca com escolha",
    "like trade": "troca justa",
    "bargain": "negociar",
    "god": "deus",
    "rune": "runa",
    "artefact": "artefato",
    "special": "especial",
    "neighbours": "vizinhos",
    "right": "direita",
    "left": "esquerda",
    "or": "ou",
    "if": "se",
    "until": "até",
    "then": "então",
    "unstoppable": "sem defesa",
}

FORMS = {
    "invoke": "invoca, comprar, compre, compra, puxar, puxe, puxa, pescar, pesque, pesca",
    "reveal": "revela, mostrar, mostre, mostra, virar, vire, vira",
    "silence": "silencia, descartar, descarte, descarta, jogar fora, jogue fora, joga fora",
    "keep": "mantem, ficar com, fique com, fica com, guardar, guarde, guarda",
    "act": "age, acoes, jogar de novo, jogue de novo, joga de novo, jogar novamente, jogue novamente",
    "shuffle": "embaralha, misturar, misture, mistura",
    "reverse": "inverte, reverter, reverta, reverte",
    "freeze": "congela, imobilizar, imobilize, imobiliza",
    "pillage": "pilha, roubar, roube, rouba, saquear, saqueie, saqueia",
    "defend": "defende, defenda se de, proteger, proteja, protege",
    "deflect": "desvia, redirecionar, redirecione, redireciona",
    "look": "observa, olhar, olhe, olha, ver, veja, ve, espiar, espie, espia",
    "give back": "devolve, retornar, retorne, retorna",
    "pass on": "passa, repassar, repasse, repassa",
    "all pass": "todos passem, todo mundo passa, todos os guerreiros passam, todos os jogadores passam, "
    "cada guerreiro passa, cada jogador passa",
    "blind trade": "trocar, troque, troca",
    "bargain": "negocia, negociacao, barganhar, barganhe, barganha",
    "god": "deusa",
    "neighbours": "adjacente, ao seu lado, ao lado, esquerda ou direita, esquerda ou a direita, "
    "esquerda ou da direita",
    "if": "caso",
    "unstoppable": "sem chance de defesa, sem direito a defesa, nao pode ser defendida, nao pode se defender",
    "x4": "quatro",
    "x5": "cinco",
    "x6": "seis",
    "x7": "sete",
    "x8": "oito",
    "x9": "nove",
}
"""Infinitive, imperative and present, of the rulebook's words and of everyday ones. Accents are left out."""

_VALHALLA = (
    "topo, valhalla, baralho, monte, pilha de compras, da pilha, da pilha de compras, monte de compras"
)
_RECEIVED = "recebido, recebida, receba, recebe, receber"
_ONWARDS = "adiante, proximo, seguinte"
COMPLEMENTS = {
    "invoke": _VALHALLA,
    "reveal": f"{_VALHALLA}, primeira, primeiro, apareca, aparecer, saia, sair",
    "keep": "si",
    "act": "extra, extras, adicional, adicionais",
    "shuffle": f"{_VALHALLA}, pilha de descarte, pilha de descartes, o descarte, os descartes, descartadas, "
    "da pilha de descarte, da pilha de descartes, do descarte, silenciados, silenciadas, a de compras, "
    "de volta, mesa",
    "reverse": "ordem, sentido, direcao, jogo, batalha, mesa",
    "defend": "pilhagem, ataque, roubo",
    "deflect": "pilhagem, ataque, roubo",
    "give back": f"{_RECEIVED}, diferente",
    "pass on": f"{_RECEIVED}, {_ONWARDS}, novo, nova, anterior",
    "all pass": _ONWARDS,
    "blind trade": "cega, cegas, fechada, fechadas, velada, veladas, sao, mas, devem ser",
    "named trade": "tipo, especifico, sua escolha",
    "bargain": "abertamente, aberta, batalha, mesa",
}
"""Words that spell out what a verb does anyway. They would change any other verb, and are refused there."""

TRADES = {"like trade": "justa, mesmo tipo", "named trade": "com escolha, solicitando, pedindo, escolhendo"}
"""Words that say, later in the sentence, which kind a plain "troque" is."""

SMALL_WORDS = (
    "cartas?|chamados?|[dn]?[ao]s?|de|e|em|com|para|pra|por|que|guerreiros?|jogador(es)?|oponentes?|adversarios?"
    "|maos?|outr[ao]s?|uma?|vez(es)?|mais|qualquer|seus?|suas?|voce|el[ae]s?|del[ae]s?|est[ae]|ess[ae]|l[ao]s?"
    "|forem|seja|faca|fazer|faz|realize|execute|executa"
)
