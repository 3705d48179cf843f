"""Other words whose card can lend its forbidden words to a word that has no card of its own."""

import re

from cluegiver.cards.irregular_verbs import infinitives

# They only look like past forms.
_NOT_PAST = r".*[^r]eed|(wick|nak|crook|rugg|ragg|jagg|sacr|hatr|wretch|dogg)ed"
# Spelling cannot tell BUENA from PUERTA, so these are listed: adjectives, people and pets.
_WITH_FEMININE_IN_A = """
    abierto absurdo abuelo adulto agrio agudo alumno alto amargo amarillo amigo amplio ancho antiguo
    argentino arquitecto atento bajo barato bello blanco blando bombero borracho brasileño bueno
    cajero calvo camarero caro ciego chileno chino claro cocinero compañero completo contento
    correcto corto crudo cómodo derecho directo distinto dueño duro enfermero enfermo entero
    estrecho estricto estupendo europeo extranjero extraño falso femenino feo fino flaco fotógrafo
    fresco frío gato gordo griego grueso guapo hambriento hijo hondo honesto húmedo incómodo
    ingeniero injusto izquierdo justo largo lento ligero limpio lindo liso listo lleno loco maduro
    maestro malo moderno moreno muchacho mudo muerto necesario negro nieto niño novio nuevo oscuro
    panadero pelirrojo peluquero pequeño perfecto perro primo profundo próximo raro redondo rico
    rojo roto rubio sano seco secretario seguro sencillo serio sincero sobrino soltero sordo sucio
    suegro tacaño tierno tonto tranquilo travieso tío vacío vago vecino viejo viudo vivo último
"""


def base_words(key: str, language: str) -> list[str]:
    """BUY for BOUGHT, BUENO for BUENA and HAMBRE for TENER HAMBRE. The likeliest comes first."""
    if language == "en":
        return infinitives(key) or _regular_infinitives(key)
    if language == "es":
        masculine = re.sub("a$", "o", key)
        is_listed = masculine in _WITH_FEMININE_IN_A.split()
        return [masculine] if is_listed else re.findall(r"^tener (\w+)$", key)
    return re.findall(r"^(\w+) yapmak$", key) if language == "tr" else []


def _regular_infinitives(word: str) -> list[str]:
    """Guesses by spelling: HOPED, WALKED, STOPPED and STUDIED."""
    if not re.fullmatch(r"\w{3,}ed", word) or re.fullmatch(_NOT_PAST, word):
        return []
    stem = word.removesuffix("ed")
    return [stem + "e", stem, re.sub(r"(\w)\1$", r"\1", stem), re.sub("i$", "y", stem)]
