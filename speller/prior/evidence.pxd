cimport cython
from speller.records cimport *
from speller.prior.model cimport Model
from speller.table cimport key_of
from speller.text.scanner cimport Scanner

@cython.locals(scanner=Scanner, count=Py_ssize_t)
cpdef tuple log_evidence(Model model, str text)
