from zhopa.text.catalogue import Translator

ru, en = Translator("ru"), Translator("en")
